# The frontier's outer zones. Each is mirrored, so that neither team has the shorter way. Their gates are in game.yaml.
maps:
  # Open sand with long sight lines. Fast patrols guard wrecks that hold little.
  dunes:
    size: [4096, 3072]
    mirror: true
    hills:
      - {at: [{x: 900, y: 700}, {x: 1700, y: 1000}], across: 420, height: 60}
      - {at: [{x: 2500, y: 800}, {x: 3200, y: 1150}], across: 380, height: 55}
      - {count: 60, across: 560, height: 26, vary: 50%}
    ground:
      - {texture: sand}
      - {texture: dirt, above: 62}
      - {texture: grass, at: {x: 2048, y: 1536}, across: 460}
      - {texture: road, at: [{x: 260, y: 1536}, {x: 1100, y: 1620}, {x: 2048, y: 1536}], across: 56}
    objects:
      - {kind: patrol_camp, at: [{x: 1350, y: 1250}, {x: 2200, y: 620}]}
      - {kind: bandit_camp, at: {x: 2048, y: 1536}}
      - {kind: small_wreck, at: [{x: 820, y: 1500}, {x: 1150, y: 1050}, {x: 1500, y: 1950}, {x: 2100, y: 480}, {x: 700, y: 2350}]}
      - {kind: large_wreck, at: {x: 1930, y: 1380}}
    scatter:
      - {kind: rock, count: 36, room: 56}
      - {kind: fuel_barrel, count: 24, room: 14, clump: 4}
    places:
      - {use: spawn, team: 0, x: 320, y: 320, radius: 160, heading: 40}
      - {use: capture, x: 1200, y: 1620, radius: 90}

  # Dense woods on flat mud, where nobody sees far. Ambushers wait by the wrecks.
  marsh:
    size: [3072, 4096]
    mirror: true
    hills:
      - {count: 70, across: 300, height: 12, vary: 50%}
    ground:
      - {texture: mud}
      - {texture: grass, above: 6}
      - {texture: dirt, at: [{x: 1536, y: 260}, {x: 1250, y: 1000}, {x: 1750, y: 1600}, {x: 1536, y: 2048}], across: 90}
    objects:
      - {kind: lookout_camp, at: [{x: 800, y: 1250}, {x: 2300, y: 900}, {x: 2250, y: 1750}]}
      - {kind: bandit_camp, at: {x: 1250, y: 1900}}
      - {kind: small_wreck, at: [{x: 1300, y: 850}, {x: 720, y: 1350}, {x: 2400, y: 820}]}
      - {kind: large_wreck, at: [{x: 1150, y: 1980}, {x: 2350, y: 1830}]}
      - {kind: house, at: [{x: 1020, y: 1760, heading: 20}, {x: 2520, y: 1000, heading: 70}]}
    scatter:
      - {kind: tree, count: 700, room: 24, clump: 9}
      - {kind: crate, count: 30, room: 22, clump: 3}
    places:
      - {use: spawn, team: 0, x: 320, y: 320, radius: 160, heading: 50}
      - {use: capture, x: 1536, y: 2048, radius: 110}

  # A small snowfield behind ridges, two gates from home. Its fortresses hold the richest wrecks.
  peaks:
    size: 3072
    mirror: true
    hills:
      - {at: {x: 1536, y: 1536}, across: 1500, height: 70}
      - {at: [{x: 700, y: 1500}, {x: 1100, y: 1050}], across: 420, height: 160}
      - {at: [{x: 1500, y: 700}, {x: 1950, y: 480}], across: 380, height: 150}
      - {count: 22, across: 460, height: 70, vary: 45%}
    ground:
      - {texture: snow}
      - {texture: rock, above: 120}
      - {texture: road, at: [{x: 2780, y: 290}, {x: 2200, y: 1000}, {x: 1536, y: 1536}], across: 56}
    objects:
      - {kind: fortress, at: {x: 1330, y: 1330}}
      - {kind: bandit_camp, at: {x: 2450, y: 1500}}
      - {kind: rich_wreck, at: [{x: 1450, y: 1450}, {x: 2550, y: 1600}]}
      - {kind: large_wreck, at: {x: 2150, y: 900}}
    scatter:
      - {kind: rock, count: 90, room: 56}
      - {kind: wall, count: 24, room: 66}
      - {kind: tree, count: 60, room: 20, clump: 4}
    places:
      - {use: spawn, team: 0, x: 320, y: 320, radius: 160, heading: 45}
      - {use: capture, x: 1536, y: 1536, radius: 130}
