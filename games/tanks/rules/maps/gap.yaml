# A ridge hides each side from the other. The road crosses it in a gap, the
# summits overlook both halves, and woods screen the ways round its ends.
maps:
  gap:
    size: [2304, 1536]
    mirror: true
    hills:
      - {at: [{x: 1230, y: 300}, {x: 1190, y: 480}], across: 440, height: 120}
      - {at: [{x: 560, y: 330}, {x: 700, y: 430}], across: 320, height: 60}
      - {at: {x: 620, y: 1120}, across: 380, height: 70}
      - {at: {x: 200, y: 768}, across: 620, height: 24}
    ground:
      - {texture: grass}
      - {texture: dirt, above: 40}
      - {texture: rock, above: 85}
      - {texture: dirt, at: {x: 240, y: 768}, across: 340}
      - {texture: road, at: [{x: 240, y: 768}, {x: 760, y: 800}, {x: 1152, y: 768}], across: 56}
      - {texture: road, at: [{x: 260, y: 768}, {x: 330, y: 1300}, {x: 1100, y: 1460}], across: 40}
    objects:
      - kind: wall
        at:
          - {x: 520, y: 670, heading: 80}
          - {x: 520, y: 890, heading: 100}
          - {x: 1010, y: 690, heading: 70}
          - {x: 1000, y: 870, heading: 100}
      - kind: rock
        at:
          - {x: 1110, y: 330}
          - {x: 1300, y: 440, heading: 120}
          - {x: 820, y: 590, heading: 40}
          - {x: 790, y: 1010, heading: 200}
          - {x: 660, y: 1250, heading: 90}
          - {x: 420, y: 240, heading: 300}
      - kind: tree
        at:
          - {x: 930, y: 70}
          - {x: 955, y: 92}
          - {x: 925, y: 104}
          - {x: 900, y: 210}
          - {x: 925, y: 232}
          - {x: 893, y: 244}
          - {x: 850, y: 1290}
          - {x: 880, y: 1300}
          - {x: 858, y: 1320}
          - {x: 430, y: 1060}
          - {x: 455, y: 1080}
      - {kind: crate, at: [{x: 1090, y: 660}, {x: 700, y: 720, heading: 20}, {x: 700, y: 690, heading: 10}, {x: 900, y: 1130}]}
      - {kind: fuel_barrel, at: [{x: 1040, y: 900}, {x: 735, y: 705}, {x: 1180, y: 110}]}
    places:
      - {use: base, team: 0, x: 170, y: 768}
      - {use: turret, team: 0, x: 420, y: 640}
      - {use: turret, team: 0, x: 420, y: 900}
      - {use: turret, team: 0, x: 300, y: 720}
      - {use: spawn, team: 0, x: 170, y: 530, radius: 120}
      - {use: spawn, team: 0, x: 170, y: 1010, radius: 120}
      - {use: spawn, team: 2, x: 1560, y: 150, radius: 130, heading: 90}
      - {use: capture, x: 1152, y: 768, radius: 110}
      - {use: capture, x: 1215, y: 370, radius: 80}
      - {use: entrance, team: 0, x: 2200, y: 768, radius: 100, heading: 180}
      - {use: entrance, team: 0, x: 1900, y: 100, radius: 100, heading: 180}
      - {use: entrance, team: 0, x: 1900, y: 1436, radius: 100, heading: 180}
