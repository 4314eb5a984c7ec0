"""Trains the YOLO detector with Ultralytics, on scenes made as it goes."""

import math
from importlib.resources import files
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from ultralytics.data.dataset import YOLODataset
from ultralytics.models.yolo.obb import OBBTrainer
from ultralytics.utils.ops import xyxyxyxy2xywhr

from tableref.training.checkpoints import open_model, saved_in
from tableref.training.muon import Muon
from tableref.training.precision import quick_precision
from tableref.training.recipe import Recipe
from tableref.training.scenes.material import Material
from tableref.training.scenes.replay import Replay
from tableref.training.scenes.scene import SIZE, Scenes
from vision.pictures import write_picture

BATCH = 16
EPOCH = 4800  # Scenes between two saves of the weights.
CHECK_SCENES = 48


class EndlessScenes(torch.utils.data.Dataset[dict[str, Any]]):
    """Hands scenes straight to the trainer. Label files could not hold a card that crosses the edge."""

    collate_fn = staticmethod(YOLODataset.collate_fn)

    def __init__(self, scenes: Scenes, length: int) -> None:
        self.replay, self.length = Replay(scenes), length
        self.labels: list[dict[str, Any]] = []
        self.worker: int | None = None

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: int) -> dict[str, Any]:
        worker = torch.utils.data.get_worker_info()
        if worker is not None and self.worker != worker.id:  # Or every worker would make the same scenes.
            self.worker = worker.id
            self.replay.scenes.dice.seed(worker.seed)
        scene = self.replay.make()
        corners = np.array(scene.quads, np.float32).reshape(-1, 8) + 0.5
        boxes = torch.from_numpy(xyxyxyxy2xywhr(corners)).float() if len(corners) else torch.zeros(0, 5)
        boxes[:, :4] /= SIZE
        return {
            "img": torch.from_numpy(cv2.cvtColor(scene.picture, cv2.COLOR_BGR2RGB)).permute(2, 0, 1),
            "bboxes": boxes,
            "cls": torch.zeros(len(boxes), 1),
            "batch_idx": torch.zeros(len(boxes)),
        }


def write_check_set(scenes: Scenes, folder: Path) -> Path:
    """An ordinary YOLO set, on which Ultralytics scores the result. It can hold only whole cards."""
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    written = 0
    while written < CHECK_SCENES:
        scene = scenes.make()
        corners = (np.array(scene.quads).reshape(-1, 8) + 0.5) / SIZE
        if len(corners) and corners.min() >= 0 and corners.max() <= 1:
            write_picture(folder / f"images/{written}.jpg", scene.picture)
            np.savetxt(folder / f"labels/{written}.txt", corners, "0" + " %.5f" * 8)
            written += 1
    (folder / "data.yaml").write_text("train: images\nval: images\nnames: [card]\n", encoding="utf-8")
    return folder / "data.yaml"


def see_quickly(trainer: Any) -> None:
    """Ultralytics' own mixed precision is for GPUs. The loss stays in float32."""
    model, exact_loss = trainer.model, trainer.model.loss

    def loss(batch: dict[str, Any]) -> Any:
        with quick_precision(model):
            answers = model.predict(batch["img"])
        exact = {part: value.float() if torch.is_tensor(value) else value for part, value in answers.items()}
        return exact_loss(batch, exact)

    if trainer.device.type == "cpu":
        model.loss = loss


def train(recipe: Recipe) -> Path:
    scenes = Scenes(Material.load(recipe.material), recipe.seed, stock=min(200, recipe.pictures // 4 + 1))
    epochs = math.ceil(recipe.pictures / EPOCH)

    class Trainer(OBBTrainer):  # type: ignore[misc]
        def build_dataset(self, img_path: str, mode: str = "train", batch: int | None = None) -> Any:
            if mode == "train":
                return EndlessScenes(scenes, max(BATCH, recipe.pictures // epochs))
            return super().build_dataset(img_path, mode, batch)

        def build_optimizer(self, model: torch.nn.Module, **_: Any) -> Muon:
            if recipe.threads:  # Ultralytics has set its own number by now.
                torch.set_num_threads(recipe.threads)
            # Ultralytics keeps this layout for GPUs, but it speeds up a processor too.
            model.to(memory_format=torch.channels_last)
            return Muon(model, recipe.learning_rate, weight_decay=0.03)

    start = recipe.weights or files("tableref_models") / "detector-obb.yaml"
    model = open_model(str(start), "obb")
    model.add_callback("on_train_start", see_quickly)
    model.train(
        trainer=Trainer,
        data=str(write_check_set(scenes, recipe.output.resolve() / "check")),
        project=str(recipe.output.resolve()),
        name="detector",
        exist_ok=True,
        device=recipe.device,
        seed=recipe.seed,
        imgsz=SIZE,
        epochs=epochs,
        batch=BATCH,
        nbs=BATCH,
        lrf=0.02,
        warmup_epochs=0.3,
        close_mosaic=0,
        amp=False,
        val=False,
        plots=False,
        deterministic=False,
    )
    return export(Path(model.trainer.last), recipe.output)


def export(checkpoint: Path, output: Path) -> Path:
    """Writes `detector.onnx`, to run, and `detector.pt`, to train on from."""
    kept = output / "detector.pt"
    saved = saved_in(checkpoint)
    # Only the network: the rest names folders on the machine that trained it.
    network, settings = saved["ema"] or saved["model"], {"task": "obb", "imgsz": SIZE}
    network.args, network.yaml["yaml_file"], network.criterion = settings, "detector-obb.yaml", None
    vars(network).pop("pt_path", None)
    torch.save({"model": network, "train_args": settings, "version": saved["version"]}, kept)
    return Path(open_model(kept).export(format="onnx", imgsz=SIZE, dynamic=True, simplify=False, opset=17))
