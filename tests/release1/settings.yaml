format: 1
paper: letter
backs: manual
flip: short
offset: -1.5,0.5
bleed: 2mm
marks: lines
ink: low
dpi: 40
formats: [pdf, png]
