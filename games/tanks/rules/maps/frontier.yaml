# Two homes in opposite corners, and eleven claims whose guards grow stronger towards the middle.
maps:
  frontier:
    size: 5120
    mirror: true
    hills:
      - {at: {x: 2560, y: 2560}, across: 1300, height: 70}
      - {at: [{x: 1500, y: 1900}, {x: 1800, y: 1450}], across: 380, height: 130}
      - {at: [{x: 2900, y: 1100}, {x: 3500, y: 1500}], across: 420, height: 150}
      - {count: 26, across: 520, height: 80, vary: 45%}
      - {count: 110, across: 440, height: 14, vary: 50%}
    ground:
      - {texture: grass}
      - {texture: sand, at: [{x: 4100, y: 700}, {x: 4500, y: 1100}], across: 1000}
      - {texture: mud, at: [{x: 700, y: 2500}, {x: 1000, y: 2900}], across: 520}
      - {texture: dirt, above: 50}
      - {texture: rock, above: 95}
      - {texture: snow, above: 140}
      - {texture: road, at: [{x: 420, y: 420}, {x: 1400, y: 620}, {x: 2500, y: 700}, {x: 4300, y: 820}], across: 56}
      - {texture: road, at: [{x: 420, y: 420}, {x: 620, y: 1400}, {x: 1350, y: 2500}, {x: 2560, y: 2560}], across: 56}
    objects:
      - {kind: lookout_camp, at: [{x: 1620, y: 640}, {x: 640, y: 1620}]}
      - {kind: bandit_camp, at: [{x: 2640, y: 760}, {x: 1440, y: 2620}, {x: 4200, y: 940}]}
      - {kind: patrol_camp, at: [{x: 2300, y: 1600}, {x: 900, y: 3300}]}
      - {kind: fortress, at: {x: 2700, y: 2420}}
      - {kind: house, at: [{x: 2400, y: 560, heading: 10}, {x: 2340, y: 860, heading: 80}, {x: 4440, y: 660, heading: 40}, {x: 1160, y: 2620}]}
    scatter:
      - {kind: wall, count: 50, room: 66}
      - {kind: rock, count: 100, room: 56}
      - {kind: tree, count: 420, room: 20, clump: 7}
      - {kind: crate, count: 72, room: 22, clump: 3}
      - {kind: fuel_barrel, count: 36, room: 14, clump: 3}
    places:
      - {use: base, team: 0, x: 420, y: 420, radius: 120, heading: 45}
      - {use: turret, team: 0, x: 800, y: 330}
      - {use: turret, team: 0, x: 680, y: 680}
      - {use: turret, team: 0, x: 330, y: 800}
      - {use: spawn, team: 0, x: 560, y: 210, radius: 160, heading: 20}
      - {use: spawn, team: 0, x: 210, y: 560, radius: 160, heading: 70}
      - {use: capture, x: 1520, y: 640, radius: 90}
      - {use: capture, x: 640, y: 1520, radius: 90}
      - {use: capture, x: 2540, y: 700, radius: 100}
      - {use: capture, x: 1350, y: 2500, radius: 100}
      - {use: capture, x: 4300, y: 820, radius: 100}
      - {use: capture, x: 2560, y: 2560, radius: 130}
