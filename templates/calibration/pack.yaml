# The sheet of `pnpkit calibrate`. The command passes the paper and the flip edge as `game`.
format: 1
name: Printer calibration
components:
  sheet: {title: Test sheet, size: page, front: front.yaml, back: back.yaml}
