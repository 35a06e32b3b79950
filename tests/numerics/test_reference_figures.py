"""The lecture's figures, and PyTorch's, on the twenty real points."""

import numpy as np
import pytest
from pytest import approx

from helpers import (
    Scaler,
    SquaredLoss,
    adagrad,
    adam,
    cross_validate,
    descend,
    fit,
    fit_polynomial,
    momentum,
    plain,
    powers,
    rmse,
    rmsprop,
)

START, BEST = (-120, -4), (-188.43319665733, 2.66945496676)


def test_the_best_line_and_its_errors(train):
    x, y = train.cp, train.cp_after
    model = fit(x, y)
    errors = y - model.predict(x)
    assert model.theta == approx(BEST, rel=1e-11)
    assert SquaredLoss(x, y, mean=True)(model.theta) == approx(10193.673, abs=5e-4)
    assert rmse(y, model.predict(x)) == approx(100.96, abs=5e-3)
    assert np.abs(errors).mean() == approx(89.340, abs=5e-4)
    assert 1 - errors.var() / y.var() == approx(0.9445, abs=5e-5)


def test_the_shape_of_the_valley(loss, train):
    assert loss.gradient(START) == approx((-32112, -11306776), rel=1e-12)
    assert loss.axes[0] == approx((1_746_830, 5.5735), rel=1e-5)
    assert loss.condition_number == approx(313_418, abs=0.5)
    assert loss.stable_rate == approx(1.14493e-6, rel=1e-5)
    mean_loss = SquaredLoss(train.cp, train.cp_after, mean=True)
    assert mean_loss.stable_rate == approx(1.14493e-5, rel=1e-5)


def test_standardized_descent_arrives_in_one_step(train):
    scale = Scaler(train.cp)
    loss = SquaredLoss(scale(train.cp), train.cp_after)
    run = descend(loss, plain(0.05), START, steps=1)
    assert loss.axes[0] == approx((20, 20))
    assert run.status == "converged"
    assert scale.to_data_units(run.theta) == approx(BEST, rel=1e-11)
    assert scale(1000) == approx(4.8009, abs=5e-5)
    assert run.theta @ (1, scale(1000)) == approx(2481.02, abs=5e-3)


@pytest.mark.parametrize(
    "rule, steps, end",
    [
        (plain(1e-7), 100_000, (-123.6921749751593, 2.4834016183794727)),
        (plain(1e-6), 100_000, (-149.22912849448701, 2.556789952179512)),
        (adagrad(1), 100_000, (-188.3668387495323, 2.6692640713379903)),
        (momentum(1e-7), 200, (-120.0542324371221, 2.473025152863142)),
        (adagrad(1), 200, (-114.6018940656097, 2.4570341097472665)),
        (rmsprop(0.01), 200, (-117.11895013267946, -1.114060814233571)),
        (adam(0.1), 200, (-113.96393196839394, 2.455868524399508)),
    ],
    ids=str,
)
def test_where_each_run_ends(loss, rule, steps, end):
    run = descend(loss, rule, START, steps)
    assert run.theta == approx(end, rel=1e-10)
    assert run.path.shape == (steps + 1, 2) and run.losses.shape == (steps + 1,)
    assert run.status == "unfinished"


def test_adagrads_error_at_each_point(loss, train):
    b, w = descend(loss, adagrad(1), START, 100_000).theta
    sizes = np.abs(train.cp_after - b - w * train.cp)
    assert (sizes.argmin(), sizes.argmax()) == (4, 9)
    assert (sizes.mean(), sizes.min(), sizes.max()) == approx(
        (89.3347, 13.1132, 161.7928), abs=5e-5
    )


def test_the_long_run_on_the_mean_loss(train):
    loss = SquaredLoss(train.cp, train.cp_after, mean=True)
    run = descend(loss, plain(5e-6), (-2, 0.01), 1_400_000)
    assert run.theta == approx((-184.66473804973288, 2.658625135474966), rel=1e-10)
    assert run.status == "unfinished" and (np.diff(run.losses[::10_000]) < 0).all()


def test_a_stable_rate_does_meet_the_stopping_test(loss):
    run = descend(loss, plain(1e-6), START, 4_000_000, tolerance=1e-5)
    assert run.status == "converged" and run.steps == approx(3_132_000, abs=500)
    assert run.theta == approx(BEST, rel=1e-7)


@pytest.mark.parametrize(
    "degree, training, test, left_out, mse",
    [
        (1, 31.9, 35.0, 172.8, 10193.67),
        (2, 15.4, 18.4, 62.8, 2385.75),
        (3, 15.3, 18.1, 700.2, 2341.27),
        (4, 14.9, 28.8, 6356, 2213.22),
        (5, 12.8, 232.1, 14847, 1643.97),
    ],
)
def test_the_table_of_degrees(train, held_out, degree, training, test, left_out, mse):
    model = fit_polynomial(train.cp, train.cp_after, degree)
    errors = [rmse(p.cp_after, model.predict(p.cp)) for p in (train, held_out)]
    assert np.array(errors) / np.sqrt(10) == approx((training, test), abs=0.05)
    assert errors[0] ** 2 == approx(mse, abs=0.005)
    score = cross_validate(powers(train.cp, degree), train.cp_after, folds=10)
    assert score == approx([left_out], abs=0.05 if left_out < 1000 else 0.5)


@pytest.mark.parametrize(
    "l2, expected", [(0, 734.0), (1e-4, 89.1), (0.01, 56.0), (1, 69.3), (100, 367.5)]
)
def test_ridge_at_degree_five(train, held_out, l2, expected):
    model = fit_polynomial(train.cp, train.cp_after, 5, l2)
    assert rmse(held_out.cp_after, model.predict(held_out.cp)) == approx(expected, abs=0.05)
