# An extraction mode that needs no code: bring supplies, find more, and get out alive.

modes:
  raid:
    title: Raid
    teams: 4
    seats: 8
    map: badlands
    match: raid_match
    team: team
    seat: raid_seat
    spare_objects: 60
    absence: {grace: 30s, units: idle}
    bring: {items: {repair_kit: 3}, at_stake: true, at_end: lost}

maps:
  badlands:
    size: 2048
    hills:
      - {across: 600, height: 70, even: true}
      - {count: 20, across: 380, height: 20, vary: 50%}
    ground:
      - {texture: sand}
      - {texture: dirt, above: 35}
      - {texture: rock, above: 70}
    objects:
      - {kind: landing_zone, at: [{x: 400, y: 400}, {x: 1648, y: 400}, {x: 400, y: 1648}, {x: 1648, y: 1648}]}
      - {kind: cache_site, at: [{x: 1024, y: 1024}, {x: 760, y: 760}, {x: 1288, y: 760}, {x: 760, y: 1288}, {x: 1288, y: 1288}]}
    scatter:
      - {kind: rock, count: 18, room: 56}
      - {kind: wall, count: 10, room: 66}
      - {kind: crate, count: 24, room: 22, clump: 3}

kinds:
  raid_match:
    extends: match
    match: {time_limit: 6m}

  raid_seat:
    extends: seat
    spawner: {units: [raid_tank, raid_buggy], delay: 20s, swap: 0}

  hauler:
    abstract: true
    carrier:
      drops: supplies
      one_life: true
      uses: {item: repair_kit, repair: 250}

  raid_tank: {extends: [medium_tank, hauler]}
  raid_buggy: {extends: [buggy, hauler]}

  supplies:
    look: {shape: supplies, color: "#ffd36b"}
    pickup: {radius: 18}
    loot:
      holds:
        - {item: repair_kit}
        - {item: supply_crate, chance: 15%}

  cache_site:
    visible: static
    dispenser: {lots: {kind: supplies}, delay: 90s}

  landing_zone:
    visible: static
    look: {shape: zone, color: "#a8f5a0"}
    extraction: {radius: 90, wait: 8s}
