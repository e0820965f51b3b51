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

  # Only the homeland has citadels.
  outland_team: {extends: frontier_team, without: garrison}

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
    bank: {radius: 200, item: scrap, currency: salvage}

  citadel_turret: {extends: cannon_turret, without: health}

  bandit:
    extends: light_tank
    health: {points: 220}
    bot: {behaviour: guard_camp, aim_error: 50}
    drops: {kind: small_salvage, chance: 100%}
  brigand:
    extends: medium_tank
    health: {points: 480}
    bot: {behaviour: guard_camp}
    drops: {kind: large_salvage, chance: 100%}
  warlord:
    extends: heavy_tank
    health: {points: 1400}
    bot: {behaviour: guard_camp}
    drops: {kind: rich_salvage, chance: 100%}
  outrider:
    extends: buggy
    health: {points: 240}
    bot: {behaviour: patrol, aim_error: 50}
    drops: {kind: small_salvage, chance: 100%}

  lookout_camp: {camp: {guards: bandit}}
  bandit_camp: {camp: {guards: [brigand, bandit, gun_turret], replace: 3m}}
  fortress: {camp: {guards: [warlord, brigand, cannon_turret, missile_turret], radius: 200, replace: 5m}}
  patrol_camp: {camp: {guards: [outrider, outrider], replace: 90s}}

  # What a destroyed player carried. Anybody may take it.
  lost_cargo:
    visible: remembered
    look: {shape: salvage}
    pickup: {radius: 18, lasts: 10m}
    loot: {}
  small_salvage: {extends: lost_cargo, loot: {holds: {item: scrap, count: 10}}}
  large_salvage: {extends: lost_cargo, loot: {holds: {item: scrap, count: 25}}}
  rich_salvage: {extends: lost_cargo, loot: {holds: {item: scrap, count: 80}}}

  small_wreck: {dispenser: {lots: {kind: small_salvage}, delay: 1m}}
  large_wreck: {dispenser: {lots: {kind: large_salvage}, delay: 2m}}
  rich_wreck: {dispenser: {lots: {kind: rich_salvage}, delay: 4m}}

economy:
  items:
    # It reaches an account as an item only if the server has to send a player's cargo home.
    scrap:
      title: Unbanked salvage
      description: Your citadel banks it. If it has come home with you, sell it for the same.
      stack: 1000000
      sell: 1
      currency: salvage

  leaderboards:
    weekly_salvage: {title: Salvage banked this week, statistic: banked, reset: weekly}
