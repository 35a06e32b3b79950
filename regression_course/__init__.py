"""The `regression-course` command: copy, open, present and export the course."""
