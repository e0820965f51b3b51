maps:
  highlands:
    size: 2048
    mirror: true
    hills:
      - {across: 520, height: 120, even: true}
      - {count: 8, across: 460, height: 80, vary: 45%}
      - {count: 24, across: 420, height: 14, vary: 50%}
    scatter:
      - {kind: wall, count: 14, room: 66}
      - {kind: rock, count: 22, room: 56}
      - {kind: tree, count: 72, room: 20, clump: 6}
      - {kind: crate, count: 48, room: 22, clump: 3}
      - {kind: fuel_barrel, count: 24, room: 14, clump: 3}

kinds:
  rock:
    visible: static
    look: {shape: rock}
    body:
      circles: [{x: -12, y: -6, radius: 22}, {x: 16, y: -4, radius: 17}, {x: 2, y: 15, radius: 16}]
      height: 44
    opaque: {}

  tree:
    visible: static
    look: {shape: tree}
    body: {circles: [{radius: 12}], height: 56}
    opaque: {}

  # Low enough to see over, and for a long shot to arc over.
  wall:
    visible: static
    look: {shape: wall}
    body: {length: 96, width: 14, height: 16}

  crate:
    visible: remembered
    look: {shape: crate}
    body: {length: 26, width: 26, height: 28, mass: 500}
    slides: {drag: 220, angular_drag: 600}
    opaque: {}
    health: {points: 200}

  fuel_barrel:
    visible: remembered
    look: {shape: barrel, color: "#c8452f"}
    body: {circles: [{radius: 9}], height: 18, mass: 200}
    slides: {drag: 200, angular_drag: 400}
    health: {points: 40}
    explodes: {radius: 90, damage: 260}
