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

  house:
    visible: static
    look: {shape: house}
    body: {length: 104, width: 72, height: 40}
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
