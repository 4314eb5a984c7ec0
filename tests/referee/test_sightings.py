from referee.sightings import Landed, Place, Reach, as_json

PLACE = Place(0.51234, 0.25, 0.1, 0.2)


def test_a_landing_is_printed_with_its_card_and_seat():
    printed = as_json(Landed(2.90004, "ant-2", "North", 7, PLACE))
    assert list(printed.items())[:4] == [
        ("t", 2.9),
        ("sighting", "landed"),
        ("card", "ant-2"),
        ("seat", "North"),
    ]
    assert printed["at"] == [0.512, 0.25]


def test_only_a_placement_is_printed_as_landed():
    assert as_json(Landed(0, "ant-2", None, 1, PLACE, already=True))["sighting"] == "lying"
    assert as_json(Landed(3, "ant-2", "East", 2, PLACE, again=True))["sighting"] == "relaid"


def test_rival_seats_are_printed_by_name():
    assert as_json(Landed(3, "ant-2", "East", 2, PLACE, rivals=(("North", 0.52),)))["rivals"] == {
        "North": 0.5
    }


def test_a_reach_says_where_it_came_in_if_that_is_known():
    assert as_json(Reach(2.4, "North")) == {"t": 2.4, "sighting": "reach", "seat": "North"}
    assert as_json(Reach(2.4, None, (0.5, 0.02)))["at"] == [0.5, 0.02]


def test_distances_are_in_card_widths_whatever_the_shape_of_the_picture():
    assert round(PLACE.distance(0.81234, 1.05), 6) == 5
