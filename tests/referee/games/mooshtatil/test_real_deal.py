import json

SEATS = {"North": [0.5, 0.0], "East": [1.0, 0.5], "South": [0.5, 1.0], "West": [0.0, 0.5]}


def test_the_first_nest_of_a_real_deal_is_its_first_four_cards(tableref, real_material, tmp_path):
    film, table = real_material / "videos/dealing", tmp_path / "table.toml"
    seats = "".join(f'[[seats]]\nname = "{name}"\nat = {at}\n' for name, at in SEATS.items())
    table.write_text(f'game = "mooshtatil"\ndeck = "pack"\n{seats}')
    tableref("deck", "teach", "pack", film / "references")
    status, out, _ = tableref("watch", film / "dealing.mp4", "--table", table, "--json")
    first = json.loads(out.splitlines()[1])
    assert (status, first["event"], sorted(first["cards"])) == (0, "nest", ["2C", "2D", "QD", "QH"])
