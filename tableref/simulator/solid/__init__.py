"""Films a stage in 3D, with people in view. It is for training and benchmarks: play never imports it."""
