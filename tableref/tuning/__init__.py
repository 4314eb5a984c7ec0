"""Training on collected sets, and adopting what turns out better. Importing this loads no torch."""
