# A slim YOLO for oriented boxes, with one head at stride 16. Pictures are scaled so that a card is 40 to 115
# pixels long, so it needs no head for other sizes.
nc: 1
reg_max: 12
activation: torch.nn.ReLU()

backbone:
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [24, 3, 2]]
  - [-1, 1, Conv, [48, 3, 2]]
  - [-1, 1, Bottleneck, [48]]
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 2, Bottleneck, [64]] # 5: stride 16
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 2, Bottleneck, [96]]

head:
  - [-1, 1, nn.Upsample, [None, 2, "nearest"]]
  - [[-1, 5], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1, 1]]
  - [-1, 1, Bottleneck, [64]]
  - [[-1], 1, OBB, [nc, 1]]
