game: sheepdog
title: Sheepdog

modes:
  trial:
    title: Sheepdog trial
    map: meadow
    match: match
    team: team
    seat: seat
    bring: {items: {biscuit: 3}}
    parameters:
      team_size: {title: Dogs a team, default: 2, min: 1, max: 4}
      kill_limit: {title: Points to win, default: 40, min: 1, max: 200}
      time_limit: {title: Time limit, default: 3m, min: 30s, max: 10m}
      difficulty: {title: Bots, default: normal}
      bots: {title: Bots in empty seats, default: on}

kinds:
  match: {visible: always, match: {}}
  team: {visible: always, score: {}, garrison: {base: barn}}
  seat: {visible: always, spawner: {units: collie}}

  collie:
    look: {shape: dog, color: "#3b3531"}
    body: {circles: [{x: 5, radius: 10}, {x: -6, radius: 9}], height: 14, mass: 20}
    controls: {}
    walker: {speed: 210, acceleration: 900}
    sight: {range: 520}
    bark: {radius: 150, shove: 320}
    bot: {behaviour: work, think: 160ms, easy: {think: 600ms}, hard: {think: 64ms}}

  sheep:
    look: {shape: sheep, color: "#f4efe2"}
    body: {circles: [{radius: 13}, {x: 13, radius: 6}], height: 14, mass: 60}
    timid: {range: 100, run: 130, amble: 25}

  golden_ram:
    extends: sheep
    look: {color: "#f0b929"}
    body: {scale: 1.3}
    timid: {run: 190, points: 3}

  barn:
    visible: always
    look: {shape: house}
    body: {length: 72, width: 110, height: 40}
    sight: {range: 260}
    pen: {reach: 100}

  oak:
    visible: static
    look: {shape: tree}
    body: {circles: {radius: 16}, height: 60}
    opaque: {}

behaviours:
  work:
    skilled: {at_least: normal}
    pass: {herd: {bark_within: 400}, fail: {scout: {}}}
    fail: {chance: {odds: 35%}, pass: {stop: {}}, fail: {herd: {}, fail: {scout: {}}}}

maps:
  meadow:
    size: [1408, 896]
    mirror: true
    ground:
      - {texture: grass}
      - {texture: dirt, at: {x: 150, y: 448}, across: 210}
    objects: {kind: oak, at: [{x: 400, y: 190}, {x: 440, y: 680}, {x: 690, y: 110}]}
    scatter: [{kind: sheep, count: 14, clump: 4}, {kind: golden_ram, count: 2}]
    places:
      - {use: base, team: 0, x: 150, y: 448}
      - {use: spawn, team: 0, x: 300, y: 448, radius: 70}
