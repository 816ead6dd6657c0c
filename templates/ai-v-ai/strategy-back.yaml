extends: builtin:ai-v-ai/look
elements:
  - group:
      cy: 50%
      height: 118
      elements:
        - rect: {fill: signal 25%, bleed: true, low: hide}
        - use: {repeat: [14, 101], part: holes, x: 14, right: 14, y: "{{ item }}", height: 3, with: {tone: ink}}
        - use: {part: portrait, x: 50, y: 20, size: 38, with: {side: you}}
        - use: {part: portrait, right: 50, y: 20, size: 38, with: {side: enemy}}
        - text: {x: 10, right: 10, y: 60, height: 18, text: Spoiler, style: [label, centred], size: 40}
        - text:
            text: "The other side has the best program for every pair of counts. Find your own first."
            x: 35
            y: 80
            right: 35
            size: 12
            align: center
