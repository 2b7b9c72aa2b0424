import pytest
import torch

from odnlg_ros.training.loop import Schedule, Task, fit

CPU = torch.device("cpu")


def train(checkpoints=None, fail_at=None, validation_slope=3.0, epochs=6):
    torch.manual_seed(0)
    network = torch.nn.Sequential(
        torch.nn.Linear(1, 8), torch.nn.Dropout(0.1), torch.nn.Linear(8, 1)
    )
    inputs, started = torch.randn(64, 1), []

    def batches(epoch):
        if epoch == fail_at:
            raise KeyboardInterrupt
        started.append(epoch)
        return [(x, 3 * x) for x in inputs.split(8)]

    def loss(batch):
        return (network(batch[0]) - batch[1]).square().mean()

    validation = [(inputs, validation_slope * inputs)]
    curve = fit(
        network, Task("line", batches, validation, loss), Schedule(epochs, 0.02), CPU, checkpoints
    )
    return loss(validation[0]).item(), curve, started


def test_a_resumed_run_ends_exactly_where_an_unbroken_one_does(tmp_path):
    whole_loss, whole_curve, _ = train()
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path, fail_at=3)
    assert train(tmp_path) == (whole_loss, whole_curve, [3, 4, 5])
    assert whole_curve.validation[-1] < whole_curve.validation[0] / 10


def test_it_stops_early_with_the_best_weights():
    loss, curve, _ = train(validation_slope=-3.0, epochs=50)
    assert len(curve.validation) == 4
    assert loss == pytest.approx(curve.validation[0])
