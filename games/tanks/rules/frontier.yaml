# The kinds of the frontier. Its mode is in game.yaml, whose order is that of the menu.

behaviours:
  guard_camp:
    find_hostile: {within: 500}
    then: {defend: {radius: 360}}

  # It stays near its own area, so structures built elsewhere are safe from it.
  patrol:
    find_hostile: {within: 500}
    then: {defend: {radius: 900, patrol: 60%}}

kinds:
  frontier_match:
    visible: always
    captures: {kind: claim}

  frontier_team:
    extends: team
    score: {per_structure: 3}
    garrison: {base: citadel, turrets: citadel_turret}
    explorer: {chart: chart}

  frontier_seat:
    extends: [seat, engineer]
    spawner: {delay: 8s, keep: true}
    builder:
      offers:
        - {kind: barricade, cost: 20}
        - {kind: radar_mast, cost: 50}
        - {kind: gun_turret, cost: 100}
        - {kind: cannon_turret, cost: 140}
        - {kind: missile_turret, cost: 160}
        - {kind: laser_turret, cost: 180}
        - {kind: depot, cost: 200}
      funds: 150
      payday: 10s
      income: 3
      rent: 2
      bounty: 15
      purse: 1500
      limit: 10
      replace: true

  chart: {chart: {}}

  claim:
    extends: outpost
    capture_point: {takes: 15s, every: 1m}

  depot:
    extends: structure
    look: {shape: house}
    body: {length: 44, width: 36, height: 20}
    health: {points: 900}
    sight: {range: 260}
    workshop: {repair: 12}

  # With no health a home cannot be destroyed, so there is always somewhere to start from.
  citadel:
    extends: bunker
    without: health
    workshop: {radius: 420, repair: 30}

  citadel_turret: {extends: cannon_turret, without: health}

  bandit: {extends: light_tank, health: {points: 220}, bot: {behaviour: guard_camp, aim_error: 50}}
  brigand: {extends: medium_tank, health: {points: 480}, bot: {behaviour: guard_camp}}
  warlord: {extends: heavy_tank, health: {points: 1400}, bot: {behaviour: guard_camp}}
  outrider: {extends: buggy, health: {points: 240}, bot: {behaviour: patrol, aim_error: 50}}

  lookout_camp: {camp: {guards: bandit}}
  bandit_camp: {camp: {guards: [brigand, bandit, gun_turret], replace: 3m}}
  fortress: {camp: {guards: [warlord, brigand, cannon_turret, missile_turret], radius: 200, replace: 5m}}
  patrol_camp: {camp: {guards: [outrider, outrider], replace: 90s}}
