from tableref.datasets.dataset import dataset_names, open_dataset


def test_a_set_is_exported_without_its_doubtful_frames_and_imported_again(
    frames, reviewer, choose, answer, tmp_path
):
    user = reviewer()
    user.turn_to("Export")
    page = user.dialog.export_page
    assert page.plan.text() == "Frames to export: 3. Left out until you review them: 2."
    user.click(page.tiles["coco"])
    page.zipped.setFocus()
    user.press("Space")
    choose(tmp_path / "Friday")
    user.click(page.export_button)
    assert user.told == f"Exported to {tmp_path / 'Friday.zip'}."
    user.turn_to("Collect")
    page = user.dialog.collect_page
    choose((tmp_path / "Friday.zip").rename(tmp_path / "Theirs.zip"))
    user.click(page.file_button)
    assert (user.dialog.bar.names.currentText(), len(open_dataset("Theirs").shots())) == ("Theirs", 3)
    assert "Frames found: 3. Labels: 7." in page.said.text() and not page.view.image().isNull()
    answer("Add")
    user.click(page.file_button)
    assert "Left out as already held: 3." in page.said.text()


def test_an_export_replaces_nothing(frames, reviewer, choose, tmp_path):
    (tmp_path / "notes").write_text("mine")
    user = reviewer()
    user.turn_to("Export")
    choose(tmp_path / "notes")
    user.click(user.dialog.export_page.export_button)
    assert ("Nothing was changed" in user.told, (tmp_path / "notes").read_text()) == (True, "mine")


def test_a_damaged_set_is_reported_and_can_be_deleted(frames, reviewer, answer):
    (open_dataset("Friday").folder / "dataset.json").write_text("{")
    user = reviewer()
    assert "dataset.json" in user.told
    answer("Delete")
    user.click(user.dialog.bar.delete_button)
    assert dataset_names() == []
