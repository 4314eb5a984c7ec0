from tableref.benchmarks import refereeing


def test_each_part_gets_a_heading_and_its_options(monkeypatch, capsys):
    monkeypatch.setitem(refereeing.PARTS, "busy", ("Busy", print, ["--busy"]))
    refereeing.main(["--only", "films", "busy"])
    lines = capsys.readouterr().out.split("\n\n")
    assert lines == ["## Real films", "Not measured: give their folder.", "## Busy", "['--busy']", ""]
