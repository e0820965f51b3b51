game: arena
title: Arena
tick: 32ms

modes:
  endless: {title: Endless, teams: 2, seats: 6, map: yard, match: no_limit, team: team, seat: seat}
  brief: {title: Brief, teams: 2, seats: 6, map: yard, match: four_seconds, team: team, seat: seat}

maps:
  yard:
    size: 768
    hills: [{count: 3, across: 260, height: 30}]
    scatter: [{kind: crate, count: 12, room: 22}]

behaviours:
  stray: {scout: {}}

kinds:
  no_limit: {visible: always, match: {}}
  four_seconds: {visible: always, match: {time_limit: 4s}}
  team: {visible: always, score: {}}
  seat: {visible: always, spawner: {units: [tank]}}

  # It has no health, so only a fault can take a player's tank away.
  tank:
    body: {length: 34, width: 26, height: 15, mass: 2400}
    controls: {}
    sight: {range: 380}
    tracks: {speed: 130, reverse: 80, acceleration: 170, turning: 125}
    weapons: {slots: {weapon: cannon}}
    bot: {behaviour: stray}
    sail: {}
    tally: {}

  cannon:
    weapon: {ammunition: shell, range: 540, scatter: 12, traverse: 200, barrel: 28, cooldown: 700ms, magazine: 5, reload: 2.4s}

  shell:
    shot: {damage: 80, up_to: 100}
    projectile: {speed: 850}

  crate:
    visible: remembered
    body: {length: 26, width: 26, height: 28, mass: 500}
    slides: {}
    health: {points: 200}
