"""Drives Ultralytics. Import it only after `keep_offline`."""

import math
import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import torch
from ultralytics.models.yolo.obb import OBBTrainer
from ultralytics.utils.torch_utils import select_device, strip_optimizer

from referee.errors import BadInput
from tableref.datasets.dataset import Dataset
from tableref.datasets.shots import Shot
from tableref.training.checkpoints import open_model
from tableref.training.detector import BATCH, EndlessScenes, see_quickly, write_check_set
from tableref.training.scenes.material import Material
from tableref.training.scenes.scene import SIZE
from tableref.tuning.converting import NO_CHECKPOINT, export_onnx
from tableref.tuning.lessons import sheet_count, write_lessons
from tableref.tuning.news import Progress, Tell
from tableref.tuning.runs import Run
from tableref.tuning.tiles import MixedScenes
from vision.networks import shipped
from vision.saving import write_whole

STOCK = "yolo26n-obb.yaml"
EPOCH = 1600  # Scenes between two checkpoints of the detector.
OVERHEAD = 1.5  # Times the network's own time: making the pictures, the loss and the optimiser.
SHEET_SECONDS = 0.04
# A mirrored card does not exist, and a change of hue can make one card of another.
AUGMENTING = {"fliplr": 0.0, "hsv_h": 0.0, "hsv_s": 0.4}


class Learner:
    def __init__(self, run: Run, shots: Sequence[tuple[Dataset, Shot]], tell: Tell) -> None:
        self.run, self.shots, self.tell = run, shots, tell
        plan = self.plan = run.plan
        try:
            self.device = select_device(plan.device, verbose=False)
        except (ValueError, AssertionError, RuntimeError):
            # PyPI's torch for Windows is built without CUDA, whatever GPU there is.
            seen = f"torch sees {torch.cuda.device_count()} CUDA GPUs"
            cause = (
                seen if torch.version.cuda else "this torch has no CUDA: install pytorch.org's build for it"
            )
            raise BadInput(f"device {plan.device}: not on this machine; {cause}") from None
        self.resumed = run.checkpoint.is_file()
        start = plan.weights or (STOCK if plan.per_card else shipped("detector").with_suffix(".pt"))
        self.model = loaded(str(run.checkpoint if self.resumed else start), plan.per_card)
        self.size = plan.size if plan.per_card else SIZE
        self.epochs = math.ceil(plan.pictures / (len(shots) + sheet_count(plan) if plan.per_card else EPOCH))
        self.epochs_done = self.model.ckpt["epoch"] + 1 if self.resumed else 0

    def device_name(self) -> str:
        if self.device.type == "cuda":
            return f"GPU {self.plan.device} ({torch.cuda.get_device_name(self.device)})"
        return str(self.device.type)

    def expected_seconds(self) -> float:
        """From timing a few steps of this network on this device."""
        use_threads(self.plan.threads)
        network = deepcopy(self.model.model).float().to(self.device).train().requires_grad_(True)
        batch = torch.rand(
            4 if self.device.type == "cpu" else BATCH, 3, self.size, self.size, device=self.device
        )
        for _ in range(2):  # The first is slow.
            began = perf_counter()
            total_of(network(batch)).backward()
            next(network.parameters()).grad.sum().item()  # Waits for a GPU.
        each = (perf_counter() - began) / len(batch) / len(self.plan.device.split(","))
        left = self.plan.pictures * (1 - self.epochs_done / self.epochs)
        return left * each * OVERHEAD + SHEET_SECONDS * sheet_count(self.plan) * (
            self.plan.per_card > self.resumed
        )

    def learn(self) -> None:
        if self.epochs_done < self.epochs:
            self.train()
        with tempfile.TemporaryDirectory() as scratch:
            kept = Path(scratch, "model.pt")
            strip_optimizer(self.run.checkpoint, str(kept))
            write_whole(self.run.model.with_suffix(".pt"), kept.read_bytes())
            write_whole(self.run.model, export_onnx(kept).read_bytes())
        shutil.rmtree(self.run.folder / "lessons", ignore_errors=True)  # Copies of the user's pictures.

    def train(self) -> None:
        plan, model = self.plan, self.model
        settings = self.per_card_settings() if plan.per_card else self.detector_settings()
        # For several GPUs these are pickled, so none may hold the learner.
        model.add_callback("on_train_start", partial(use_threads, plan.threads))
        model.add_callback("on_train_batch_end", counting(Progress("training", self.tell)))
        model.add_callback("on_model_save", keeping(self.run.checkpoint))
        model.train(
            **settings,
            resume=self.resumed,
            save_dir=str(self.run.folder / "training"),
            device=plan.device,
            seed=plan.seed,
            imgsz=self.size,
            epochs=self.epochs,
            batch=BATCH,
            nbs=BATCH,
            optimizer="AdamW",
            lr0=plan.learning_rate,
            lrf=0.05,
            warmup_epochs=0.05 * self.epochs,
            warmup_bias_lr=0.0,
            patience=0,
            amp=False,  # Its check on a GPU downloads a model.
            val=False,
            plots=False,
            deterministic=False,
        )

    def detector_settings(self) -> dict[str, Any]:
        plan = self.plan
        material = Material.load(Path(plan.material) if plan.material else None)
        # Another seed after each break, or the same scenes would come again.
        scenes = MixedScenes(
            self.shots, material, plan.seed + self.epochs_done, min(200, plan.pictures // 40 + 1)
        )
        length = max(BATCH, plan.pictures // self.epochs)

        class Trainer(OBBTrainer):  # type: ignore[misc]
            def build_dataset(self, img_path: str, mode: str = "train", batch: int | None = None) -> Any:
                return (
                    EndlessScenes(scenes, length)
                    if mode == "train"
                    else super().build_dataset(img_path, mode, batch)
                )

        self.model.add_callback("on_train_start", see_quickly)
        return {
            "trainer": Trainer,
            "data": str(write_check_set(scenes, self.run.folder / "lessons")),
            "close_mosaic": 0,
        }

    def per_card_settings(self) -> dict[str, Any]:
        oriented = self.model.task == "obb"
        data = write_lessons(self.plan, self.shots, self.run.folder / "lessons", oriented, self.tell)
        # An upright box around a turned one is too large.
        return {"data": str(data), "degrees": 180 * oriented, "close_mosaic": self.epochs // 10, **AUGMENTING}


def use_threads(threads: int | None, _: object = None) -> None:
    if threads:  # Ultralytics sets its own number whenever it picks a device.
        torch.set_num_threads(threads)


def loaded(start: str, per_card: bool) -> Any:
    try:
        model = open_model(start)
        if not isinstance(model.model, torch.nn.Module):
            raise TypeError(start)
    except Exception as error:  # Unpickling can raise anything.
        raise BadInput(f"{start}: {NO_CHECKPOINT}") from error
    if model.task not in (tasks := ("obb", "detect") if per_card else ("obb",)):
        raise BadInput(f"{start}: this model's task is {model.task}, and it must be {' or '.join(tasks)}")
    return model


def total_of(answers: Any) -> Any:
    if torch.is_tensor(answers):
        return answers.mean()
    return sum(map(total_of, answers.values() if isinstance(answers, dict) else answers))


def counting(progress: Progress) -> Callable[[Any], None]:
    steps = 0

    def count(trainer: Any) -> None:
        nonlocal steps
        steps, each = steps + 1, len(trainer.train_loader)
        if int(os.environ.get("RANK", 0)) == 0:  # Of several GPUs, the first speaks.
            progress(min(trainer.start_epoch * each + steps, trainer.epochs * each), trainer.epochs * each)

    return count


def keeping(checkpoint: Path) -> Callable[[Any], None]:
    """Ultralytics writes over its own in place, so a kill could leave it half written."""
    return lambda trainer: write_whole(checkpoint, trainer.last.read_bytes())
