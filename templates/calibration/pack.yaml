# The sheet of `pnpkit calibrate`. The command passes the paper and the flip edge as `game`.
format: 1
name: Printer calibration
components:
  sheet: {title: Test sheet, if: not game.is_small, size: page, front: front.yaml, back: back.yaml}
  small: {title: Test sheet, if: game.is_small, size: page, front: small-front.yaml, back: small-back.yaml}
