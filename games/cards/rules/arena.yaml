kinds:
  bunker:
    visible: always
    look: {shape: bunker}
    body: {circles: {radius: 42}, height: 56}
    health: {points: 2600}
    fighter: {range: 170, targets: all, wakes: 0}
    strikes: {damage: 80, every: 1.1s, bolt: cannonball}
    prize: {points: 3}

  tower:
    visible: always
    look: {shape: tower}
    body: {circles: {radius: 26}, height: 60}
    health: {points: 1600}
    fighter: {range: 205, targets: all, wakes: 0}
    strikes: {damage: 62, every: 800ms, bolt: arrow}
    prize: {points: 1}

  river: {visible: static, look: {shape: water}, body: {length: 136, width: 40, height: 1}}
  inlet: {extends: river, body: {length: 92}}
  pond: {visible: static, look: {shape: water}, body: {circles: {radius: 72}, height: 1}}
  bridge: {visible: static, look: {shape: bridge}}
  boulder: {visible: static, look: {shape: boulder}, body: {circles: {radius: 20}, height: 24}}

# A gap needs 24 px more than the widest fighter that is to find its way through.
maps:
  bridges:
    size: [640, 896]
    mirror: true
    ground: &lanes
      - {texture: grass}
      - {texture: road, at: [{x: 320, y: 816}, {x: 144, y: 816}, {x: 144, y: 80}, {x: 320, y: 80}], across: 34}
    objects:
      - {kind: river, at: {x: 256, y: 448}}
      - {kind: inlet, at: {x: 46, y: 448}}
      - {kind: bridge, at: {x: 140, y: 448}}
      - {kind: boulder, at: {x: 320, y: 590}}
    places: &places
      - {use: base, team: 0, x: 320, y: 816}
      - {use: turret, team: 0, x: 144, y: 730}
      - {use: turret, team: 0, x: 496, y: 730}

  causeway:
    size: [640, 896]
    mirror: true
    ground:
      - {texture: grass}
      - {texture: road, at: [{x: 320, y: 816}, {x: 320, y: 80}], across: 34}
      - {texture: road, at: [{x: 144, y: 736}, {x: 496, y: 736}], across: 34}
    objects:
      - {kind: river, at: [{x: 68, y: 448}, {x: 204, y: 448}]}
      - {kind: bridge, at: {x: 320, y: 448}}
      - {kind: boulder, at: [{x: 120, y: 580}, {x: 510, y: 600}]}
    places: *places

  quarry:
    size: [640, 896]
    mirror: true
    ground: *lanes
    objects:
      - {kind: pond, at: {x: 320, y: 448}}
      - {kind: boulder, at: [{x: 130, y: 520}, {x: 164, y: 536}, {x: 470, y: 600}, {x: 24, y: 420}]}
    places: *places
