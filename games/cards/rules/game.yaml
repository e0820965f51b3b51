game: cards
title: Cards
tick: 20ms

modes:
  duel:
    title: Duel
    kit: only
    seats: 2
    match: match
    team: team
    seat: seat
    objects_per_seat: 100
    parameters:
      map: &maps {title: Map, default: bridges, choices: [bridges, causeway, quarry]}
      time_limit: {title: Time limit, default: 3m, min: 30s, max: 10m}
      difficulty: {title: Bots, default: normal}
      deck: {title: Bots' deck, default: any, choices: [any, recruits, swarm, wings, siege, stone, masters]}

  ranked:
    title: Ranked duel
    kit: only
    seats: 2
    map: bridges
    match: match
    team: team
    seat: seat
    objects_per_seat: 100
    absence: {grace: 30s, units: idle}
    ranked: {wait: 5s, pass: 5s, bots_after: 30s}

  doubles:
    title: Two against two
    kit: only
    seats: 4
    match: match
    team: team
    seat: partner
    objects_per_seat: 70
    parameters:
      map: *maps
      difficulty: {title: Bots, default: normal}

  # What `fogline sim` runs: the rush of a duel between hard bots, with no end.
  benchmark:
    hidden: true
    seats: 2
    map: bridges
    match: endless_match
    team: endless_team
    seat: rushed_seat
    objects_per_seat: 100
    parameters:
      difficulty: {default: hard}

kinds:
  match:
    visible: always
    match: {time_limit: 3m}

  team:
    visible: always
    score: {per_kill: 0}
    garrison: {base: bunker, turrets: tower}

  seat:
    visible: always
    record: {}
    deck:
      stock:
        recruits: {cards: [knight, archers, giant, imps, bomber, ranger, wasps, fireball]}
        swarm: {cards: [rabble, imps, wasps, archers, knight, sappers, ram, frost]}
        wings: {cards: [drake, wasps, hive, giant, ranger, imps, knight, fireball]}
        siege: {cards: [ram, sappers, ballista, bomber, archers, knight, rabble, fireball]}
        stone: {cards: [golem, medic, drake, bomber, ranger, imps, ballista, frost]}
        masters: {cards: [giant_2, knight_2, drake_2, ranger_2, rabble_2, wasps_2, ram_2, fireball_2], random: false}
    tactician:
      easy: {think: 6s, blunder: 70%, saves: 6}
      normal: {think: 2s, blunder: 30%, saves: 8}
      hard: {think: 400ms, saves: 9, shrewd: true}

  partner: {extends: seat, deck: {every: 3.2s}}

  endless_match: {extends: match, match: {time_limit: 0}}
  endless_team: {extends: team, garrison: {base: endless_bunker, turrets: endless_tower}}
  endless_bunker: {extends: bunker, health: {points: 1000000}}
  endless_tower: {extends: tower, health: {points: 1000000}}
  rushed_seat: {extends: seat, deck: {rush_after: 0}}
