game: tanks
title: Tanks
tick: 32ms

modes:
  deathmatch:
    title: Team deathmatch
    kit: optional
    match: match
    team: team
    seat: seat
    parameters:
      map: {title: Map, default: highlands, choices: [highlands, gap, crater, village]}
      teams: {title: Teams, default: 2, min: 2, max: 4}
      team_size: {title: Team size, default: 6, min: 1, max: 16}
      time_limit: {title: Time limit, default: 5m, min: 30s, max: 30m}
      difficulty: {title: Bots, default: normal}
      bots: {title: Bots in empty seats, default: on}
      kill_limit: {title: Kill limit, default: 30, min: 1, max: 500}

  # Destroy the other team's bunker. If both stand at the end, points decide.
  assault:
    title: Base assault
    kit: optional
    match: assault_match
    team: assault_team
    seat: assault_seat
    objects_per_seat: 30
    spare_objects: 60
    parameters:
      map: {title: Map, default: gap, choices: [gap, crater, village, highlands]}
      team_size: {title: Team size, default: 3, min: 1, max: 8}
      time_limit: {title: Time limit, default: 10m, min: 30s, max: 30m}
      difficulty: {title: Bots, default: normal}
      bots: {title: Bots in empty seats, default: on}

  # Keep the bunker standing until the last wave is destroyed, or time runs out.
  defence:
    title: Tower defence
    kit: optional
    teams: 1
    unseated_teams: 1
    match: defence_match
    team: defence_team
    seat: defence_seat
    objects_per_seat: 70
    spare_objects: 80
    parameters:
      map: {title: Map, default: village, choices: [village, gap, crater, highlands]}
      team_size: {title: Defenders, default: 4, min: 1, max: 8}
      waves: {title: Waves, default: 8, min: 1, max: 20}
      time_limit: {title: Time limit, default: 15m, min: 30s, max: 30m}
      difficulty: {title: Bots, default: normal}
      bots: {title: Bots in empty seats, default: on}

  duel:
    title: Ranked duel
    match: duel_match
    team: team
    seat: seat
    seats: 2
    map: crater
    kit: only
    absence: {grace: 30s, units: idle}
    ranked: {}

  skirmish:
    title: Ranked 3 against 3
    match: skirmish_match
    team: team
    seat: seat
    seats: 6
    map: highlands
    kit: only
    absence: {grace: 45s}
    ranked: {}

  # A world with no end, whose players find everything as they left it.
  frontier:
    title: The frontier
    persistent: {lapse_days: 30}
    absence: {units: withdrawn, linger: 8s}
    kit: only
    bring: {at_stake: true}
    seats: 256
    unseated_teams: 1
    map: frontier
    match: frontier_match
    team: frontier_team
    seat: frontier_seat
    objects_per_seat: 12
    spare_objects: 1000
    zones:
      homeland:
        title: The Homeland
        description: Both citadels stand here. Bring salvage to yours to bank it.
        column: 0
        row: 1
        gates:
          - {to: dunes, x: 4820, y: 300, heading: 135}
          - {to: marsh, x: 300, y: 4820, heading: -45}
      dunes:
        title: The Dunes
        description: Open sand, fast patrols and small wrecks.
        map: dunes
        team: outland_team
        column: 1
        row: 0
        gates:
          - {to: homeland, x: 200, y: 1536, heading: 0}
          - {to: peaks, x: 3896, y: 1536, heading: 180}
      marsh:
        title: The Marsh
        description: Thick woods that hide ambushes, and larger wrecks.
        map: marsh
        team: outland_team
        column: 1
        row: 2
        gates:
          - {to: homeland, x: 1536, y: 200, heading: 90}
          - {to: peaks, x: 1536, y: 3896, heading: -90}
      peaks:
        title: The Peaks
        description: Fortresses in the snow guard the richest wrecks.
        map: peaks
        team: outland_team
        capacity: 32
        column: 2
        row: 1
        gates:
          - {to: dunes, x: 2820, y: 250, heading: 135}
          - {to: marsh, x: 250, y: 2820, heading: -45}

kinds:
  duel_match:
    extends: match
    match: {time_limit: 3m, score_limit: 3}

  skirmish_match:
    extends: match
    match: {time_limit: 5m, score_limit: 15}

  match:
    visible: always
    match: {}

  team:
    visible: always
    score: {per_kill: 1}
    doctrine: {behaviour: skirmish}

  seat:
    visible: always
    spawner:
      units: [medium_tank, light_tank, heavy_tank, hover_tank, missile_truck, buggy, gunship]
      delay: 3s
    record: {}
    beacon: {cooldown: 1s}

  assault_match:
    extends: match
    captures: {kind: outpost}

  assault_team:
    extends: team
    score: {per_structure: 10}
    doctrine: {behaviour: siege}
    garrison: {base: headquarters, turrets: [cannon_turret, cannon_turret, missile_turret]}

  assault_seat:
    extends: [seat, engineer]
    spawner: {delay: 6s, squad: [escort, escort], squad_delay: 15s}
    builder: {limit: 2}

  defence_match:
    extends: match
    match: {holder: 0}
    waves:
      first: 20s
      for_seats: 4
      list:
        - units: {kind: raider, count: 6}
        - units: {kind: raider, count: 10}
        - units: [{kind: raider, count: 6}, {kind: breaker, count: 4}]
        - units: [{kind: breaker, count: 6}, {kind: hornet, count: 3}]
        - units: [{kind: raider, count: 12}, {kind: siege_gun, count: 3}]
        - units: [{kind: breaker, count: 10}, {kind: hornet, count: 5}]
        - units: [{kind: raider, count: 10}, {kind: breaker, count: 8}, {kind: siege_gun, count: 4}]
        - units: [{kind: breaker, count: 12}, {kind: siege_gun, count: 6}, {kind: hornet, count: 6}]

  defence_team:
    extends: team
    garrison: {base: headquarters, turrets: [cannon_turret, cannon_turret, gun_turret]}
    doctrine: {behaviour: defend_base}

  defence_seat:
    extends: [seat, engineer]
    spawner: {delay: 6s}
    builder: {funds: 300, bounty: 10, purse: 600, limit: 8, shared_reach: true, reach: 260}

  # Both sides follow its health all the time, as they do the score.
  headquarters:
    extends: bunker
    visible: always

  outpost:
    visible: always
    look: {shape: flag}
    capture_point: {takes: 6s, points: 1, every: 5s}

  escort:
    extends: light_tank
    body: {scale: 0.85}
    health: {points: 260}
    controls: {escort: true}
    bot: {behaviour: escort}

  # Waves come in numbers, so each unit is weaker than the player's vehicle that it is built on.
  creep: {abstract: true, bot: {behaviour: march}}
  raider: {extends: [light_tank, creep], health: {points: 140}, weapons: {slots: {weapon: coaxial_gun}}}
  breaker: {extends: [medium_tank, creep], health: {points: 320}, weapons: {slots: {weapon: short_cannon}}}
  siege_gun: {extends: [heavy_tank, creep], health: {points: 480}, weapons: {slots: {weapon: mortar}}}
  hornet: {extends: [gunship, creep], health: {points: 140}, weapons: {slots: {weapon: coaxial_gun}}}
