"""From sightings to the record, for every game: observations, a beam of hypotheses, and journal edits."""
