extends: art.yaml
elements:
  - rect: {fill: "{{ ground }}", bleed: true, low: hide}
  - use: {part: terrain, with: {tile: "{{ row }}"}}
