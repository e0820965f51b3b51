# Each card at its first level. The heavier body shoves the lighter aside.
kinds:
  piece: {abstract: true, visible: always}

  knight:
    extends: piece
    card: {title: Knight, cost: 3}
    look: {shape: knight}
    body: {circles: {radius: 13}, height: 36, mass: 160}
    health: {points: 1100}
    fighter: {}
    marches: {speed: 38}
    strikes: {damage: 130, every: 1.1s}

  archers:
    extends: piece
    card: {title: Archers, cost: 3, count: 2}
    look: {shape: archer}
    body: {circles: {radius: 10}, height: 30, mass: 70}
    health: {points: 220}
    fighter: {range: 130, targets: all}
    marches: {speed: 38}
    strikes: {damage: 75, every: 1s, bolt: arrow}

  giant:
    extends: piece
    card: {title: Giant, cost: 5}
    look: {shape: giant}
    body: {circles: {radius: 20}, height: 56, mass: 700}
    health: {points: 2900}
    fighter: {targets: structures}
    marches: {speed: 28}
    strikes: {damage: 190, every: 1.5s}

  imps:
    extends: piece
    card: {title: Imps, cost: 2, count: 3}
    look: {shape: imp}
    body: {circles: {radius: 8}, height: 22, mass: 40}
    health: {points: 135}
    fighter: {}
    marches: {speed: 72}
    strikes: {damage: 80, every: 1s}

  bomber:
    extends: piece
    card: {title: Bomber, cost: 3}
    look: {shape: bomber}
    body: {circles: {radius: 11}, height: 30, mass: 80}
    health: {points: 330}
    fighter: {range: 120}
    marches: {speed: 38}
    strikes: {damage: 190, every: 1.7s, splash: 40, bolt: bomb}

  ranger:
    extends: piece
    card: {title: Ranger, cost: 4}
    look: {shape: ranger}
    body: {circles: {radius: 12}, height: 36, mass: 100}
    health: {points: 520}
    fighter: {range: 175, targets: all}
    marches: {speed: 36}
    strikes: {damage: 165, every: 1.1s, bolt: bullet}

  wasps:
    extends: piece
    card: {title: Wasps, cost: 3, count: 3}
    look: {shape: wasp}
    body: {circles: {radius: 9}, height: 16, altitude: 30, mass: 40}
    health: {points: 165}
    fighter: {range: 30, targets: all}
    marches: {speed: 56}
    strikes: {damage: 75, every: 1s, bolt: sting}

  fireball:
    extends: piece
    card: {title: Fireball, cost: 4}
    look: {shape: fireball, color: "#ff8a2a"}
    spell: {radius: 72, damage: 490, shove: 220}

  rabble:
    extends: piece
    card: {title: Rabble, cost: 3, count: 12}
    look: {shape: peasant}
    body: {circles: {radius: 7}, height: 22, mass: 30}
    health: {points: 60}
    fighter: {}
    marches: {speed: 52}
    strikes: {damage: 55, every: 1s}

  sappers:
    extends: piece
    card: {title: Sappers, cost: 2, count: 2}
    look: {shape: sapper}
    body: {circles: {radius: 9}, height: 26, mass: 60}
    health: {points: 240}
    fighter: {targets: structures}
    marches: {speed: 76}
    strikes: {damage: 320, every: 400ms, splash: 50, once: true}

  ballista:
    extends: piece
    card: {title: Ballista, cost: 3}
    look: {shape: ballista}
    body: {circles: {radius: 19}, height: 26}
    health: {points: 720}
    decays: {lasts: 30s}
    fighter: {range: 160}
    strikes: {damage: 140, every: 900ms, bolt: arrow}

  ram:
    extends: piece
    card: {title: Ram, cost: 4}
    look: {shape: ram}
    body: {circles: {radius: 16}, height: 32, mass: 450}
    health: {points: 1200}
    fighter: {targets: structures}
    marches: {speed: 70}
    strikes: {damage: 230, every: 1.5s}

  drake:
    extends: piece
    card: {title: Drake, cost: 4}
    look: {shape: drake}
    body: {circles: {radius: 17}, height: 28, altitude: 34, mass: 220}
    health: {points: 850}
    fighter: {range: 90, targets: all}
    marches: {speed: 48}
    strikes: {damage: 120, every: 1.5s, splash: 36, bolt: flame}

  frost:
    extends: piece
    card: {title: Frost, cost: 3}
    look: {shape: frost, color: "#9fe6ff"}
    spell: {delay: 500ms, radius: 88, damage: 70, freeze: 4s}

  medic:
    extends: piece
    card: {title: Medic, cost: 4}
    look: {shape: medic, color: "#8dffa6"}
    body: {circles: {radius: 12}, height: 34, mass: 110}
    health: {points: 900}
    fighter: {range: 70}
    marches: {speed: 32}
    strikes: {damage: 70, every: 1.4s, bolt: spark}
    mends: {points: 80, radius: 100, every: 1.5s}

  hive:
    extends: piece
    card: {title: Hive, cost: 5}
    look: {shape: hive}
    body: {circles: {radius: 21}, height: 44}
    health: {points: 900}
    decays: {lasts: 36s}
    fighter: {}
    breeds: {kind: wasps, every: 5s}

  golem:
    extends: piece
    card: {title: Golem, cost: 8}
    look: {shape: golem}
    body: {circles: {radius: 24}, height: 62, mass: 1400}
    health: {points: 3900}
    fighter: {targets: structures, wakes: 2s}
    marches: {speed: 25}
    strikes: {damage: 280, every: 2.2s}
    splits: {kind: shard}

  shard:
    extends: golem
    without: [card, splits]
    body: {circles: {radius: 14}, height: 34, mass: 300}
    health: {points: 750}
    fighter: {wakes: 300ms}
    strikes: {damage: 70}

  arrow: {extends: piece, look: {shape: arrow}, bolt: {speed: 420}}
  bullet: {extends: piece, look: {shape: bullet, color: "#fff3b0"}, bolt: {speed: 700}}
  cannonball: {extends: piece, look: {shape: ball}, bolt: {speed: 380}}
  bomb: {extends: piece, look: {shape: bomb}, bolt: {speed: 220}}
  sting: {extends: piece, look: {shape: bullet, color: "#d8ff5e"}, bolt: {speed: 300}}
  flame: {extends: piece, look: {shape: flame, color: "#ff8a2a"}, bolt: {speed: 280}}
  spark: {extends: piece, look: {shape: flame, color: "#8dffa6"}, bolt: {speed: 280}}
