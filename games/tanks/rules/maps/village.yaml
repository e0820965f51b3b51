# Houses cut sight down to the length of a street. Only from the two hills
# outside can one see over their roofs into the square.
maps:
  village:
    size: [2048, 1536]
    mirror: true
    hills:
      - {at: [{x: 860, y: 170}, {x: 1060, y: 130}], across: 420, height: 130}
      - {at: {x: 400, y: 1240}, across: 420, height: 56}
    ground:
      - {texture: grass}
      - {texture: rock, above: 90}
      - {texture: dirt, at: [{x: 800, y: 768}, {x: 1248, y: 768}], across: 660}
      - {texture: mud, at: [{x: 330, y: 200}, {x: 480, y: 260}], across: 200}
      - {texture: road, at: [{x: 170, y: 768}, {x: 1024, y: 768}], across: 64}
      - {texture: road, at: [{x: 770, y: 420}, {x: 770, y: 1330}], across: 48}
      - {texture: road, at: {x: 1024, y: 768}, across: 260}
    objects:
      - kind: house
        at:
          - {x: 650, y: 660}
          - {x: 650, y: 876}
          - {x: 870, y: 630, heading: 90}
          - {x: 870, y: 906, heading: 90}
          - {x: 660, y: 490, heading: 15}
          - {x: 1024, y: 520}
          - {x: 655, y: 1050, heading: -10}
      - kind: wall
        at:
          - {x: 470, y: 660, heading: 90}
          - {x: 470, y: 876, heading: 90}
          - {x: 900, y: 430}
          - {x: 880, y: 1100, heading: 20}
      - kind: tree
        at:
          - {x: 560, y: 290}
          - {x: 588, y: 300}
          - {x: 566, y: 322}
          - {x: 700, y: 110}
          - {x: 690, y: 138}
          - {x: 560, y: 1330}
          - {x: 588, y: 1345}
          - {x: 562, y: 1360}
          - {x: 300, y: 1180}
      - {kind: rock, at: [{x: 1150, y: 220, heading: 50}, {x: 430, y: 1130, heading: 200}]}
      - {kind: crate, at: [{x: 930, y: 740}, {x: 930, y: 770, heading: 8}, {x: 740, y: 560}, {x: 800, y: 1000, heading: 30}]}
      - {kind: fuel_barrel, at: [{x: 925, y: 680}, {x: 720, y: 830}, {x: 1100, y: 560}]}
    places:
      - {use: base, team: 0, x: 140, y: 768}
      - {use: turret, team: 0, x: 380, y: 620}
      - {use: turret, team: 0, x: 380, y: 916}
      - {use: turret, team: 0, x: 270, y: 820}
      - {use: spawn, team: 0, x: 150, y: 530, radius: 120}
      - {use: spawn, team: 0, x: 150, y: 1010, radius: 120}
      - {use: spawn, team: 2, x: 1300, y: 130, radius: 110, heading: 90}
      - {use: capture, x: 1024, y: 768, radius: 90}
      - {use: capture, x: 960, y: 160, radius: 80}
      - {use: entrance, team: 0, x: 1940, y: 768, radius: 100, heading: 180}
      - {use: entrance, team: 0, x: 1800, y: 110, radius: 100, heading: 180}
      - {use: entrance, team: 0, x: 1800, y: 1426, radius: 100, heading: 180}
