"""A real server on loopback, started as a student starts it."""

import json
import os
import subprocess
import sys
import time
from http.client import HTTPConnection

import pytest

from regression_course import layout
from regression_course.saving import WIDGET_VIEW


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    variables = {name: value for name, value in os.environ.items() if "JUPYTER" not in name}
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"):
        variables[name] = str(home)
    command = ["open", home / "my 课程", "--no-browser", "--ip=127.0.0.1", "--port", "0"]
    process = subprocess.Popen(
        [sys.executable, "-m", "regression_course", *command], cwd=layout.SOURCE, env=variables
    )
    try:
        # Jupyter writes this page after the file that holds its port and token.
        while not list(home.glob("jpserver-*-open.html")):
            assert process.poll() is None
            time.sleep(0.1)
        yield json.loads(next(home.glob("jpserver-*.json")).read_bytes())
    finally:
        process.terminate()
        process.wait()


def ask(server, path, method="GET", body=None, token=True):
    connection = HTTPConnection("127.0.0.1", server["port"], timeout=60)
    headers = {"Authorization": f"token {server['token']}"} if token else {}
    connection.request(method, path, body and json.dumps(body), headers)
    response = connection.getresponse()
    content = response.read().decode()
    connection.close()
    return response.status, content


def test_the_course_is_served_only_with_the_token(server):
    lesson = "/api/contents/notebooks/00_start_here.ipynb"
    assert ask(server, lesson)[0] == 200
    assert ask(server, lesson, token=False)[0] == 403


def test_a_saved_notebook_keeps_the_picture_and_not_the_widget(server, explorer_notebook):
    model = {"type": "notebook", "content": explorer_notebook}
    assert ask(server, "/api/contents/mine.ipynb", "PUT", model)[0] == 201
    saved = ask(server, "/files/mine.ipynb")[1]
    assert "image/png" in saved
    assert WIDGET_VIEW not in saved and '"widgets"' not in saved


def test_jupyter_does_not_ask_for_news_or_updates(server):
    settings = ask(server, "/lab/api/settings/@jupyterlab/apputils-extension:notification")[1]
    properties = json.loads(settings)["schema"]["properties"]
    assert properties["fetchNews"]["default"] == "false"
    assert properties["checkForUpdates"]["default"] is False
