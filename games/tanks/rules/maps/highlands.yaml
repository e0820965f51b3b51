# Another landscape for every seed, round the same places.
maps:
  highlands:
    size: 2048
    mirror: true
    hills:
      - {across: 520, height: 120, even: true}
      - {count: 8, across: 460, height: 80, vary: 45%}
      - {count: 24, across: 420, height: 14, vary: 50%}
    ground:
      - {texture: grass}
      - {texture: dirt, above: 45}
      - {texture: rock, above: 80}
      - {texture: snow, above: 115}
    scatter:
      - {kind: wall, count: 14, room: 66}
      - {kind: rock, count: 22, room: 56}
      - {kind: tree, count: 72, room: 20, clump: 6}
      - {kind: crate, count: 48, room: 22, clump: 3}
      - {kind: fuel_barrel, count: 24, room: 14, clump: 3}
    places:
      - {use: base, team: 0, x: 150, y: 1024, radius: 120}
      - {use: turret, team: 0, x: 400, y: 890}
      - {use: turret, team: 0, x: 400, y: 1158}
      - {use: turret, team: 0, x: 290, y: 1024}
      - {use: spawn, team: 0, x: 190, y: 760, radius: 130}
      - {use: spawn, team: 0, x: 190, y: 1288, radius: 130}
      - {use: spawn, team: 2, x: 1024, y: 190, radius: 150, heading: 90}
      - {use: capture, x: 1024, y: 1024, radius: 100}
      - {use: capture, x: 1024, y: 480, radius: 80}
      - {use: entrance, team: 0, x: 1930, y: 1024, radius: 100, heading: 180}
      - {use: entrance, team: 0, x: 1700, y: 120, radius: 100, heading: 180}
      - {use: entrance, team: 0, x: 1700, y: 1928, radius: 100, heading: 180}
