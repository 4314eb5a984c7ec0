"""Generated pictures of invented cards on invented tables, with exact labels."""
