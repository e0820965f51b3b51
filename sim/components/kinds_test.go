package components_test

// combatKinds adds kinds to rigRules, for the tests of weapons, chassis and structures.
const combatKinds = `
  dummy: {body: {length: 20, width: 20, height: 20}, health: {points: 1000}}
  dolly: {extends: dummy, body: {mass: 2000}}
  giant: {extends: tank, body: {scale: 2}, weapons: {slots: {weapon: rifle, x: 10, y: 5}}}
  casemate: {extends: tank, weapons: {slots: {weapon: rifle, arc: 270}}}
  twin: {extends: tank, weapons: {slots: [{weapon: rifle}, {weapon: pair, trigger: alt_fire}]}}
  stiff: {extends: tank, weapons: {slots: {weapon: stiff_cannon}}}
  scatterer: {extends: tank, weapons: {slots: {weapon: shotgun}}}
  lancer: {extends: tank, weapons: {slots: {weapon: laser}}}
  rocketeer: {extends: tank, weapons: {slots: {weapon: launcher}}}
  blind_rocketeer: {extends: rocketeer, without: sight}
  stiff_cannon: {extends: cannon, weapon: {elevation: 10}}
  pair: {extends: rifle,
         weapon: {barrels: 2, spacing: 12, burst: 2, burst_delay: 50ms, cooldown: 250ms, magazine: 4, reload: 1s}}
  shotgun: {extends: cannon, weapon: {burst: 8, magazine: 400, scatter: 100, cooldown: 25ms, high_arc: true}}
  laser: {extends: rifle, weapon: {ammunition: ray, range: 600, charge: 2s, magazine: 9}}
  launcher: {extends: cannon, weapon: {ammunition: seeker, range: 600}}
  ray: {shot: {damage: 50, up_to: 250}}
  seeker: {shot: {damage: 40}, missile: {speed: 400, seek: 150, turning: 200}}
  slug: {shot: {damage: 10, up_to: 13, knock: 100}, projectile: {speed: 4000, gravity: 0}}
  feather: {shot: {}, projectile: {speed: 10, gravity: 11}}
  mine: {extends: bomb, explodes: {knock: 200, falloff: [100%, 100%, 20%]}}

  hull: {abstract: true, extends: tank, without: tracks}
  car: {extends: hull, wheels: {speed: 100, reverse: 50, acceleration: 400, turning_radius: 80, grip: 4000}}
  skimmer: {extends: hull, hover: {speed: 120, reverse: 60, strafe: 80, acceleration: 120, drag: 40, turning: 180}}
  chopper: {extends: hull, flight: {altitude: 60, speed: 120, acceleration: 240, turning: 90}}
  plane: {extends: chopper, flight: {stall: 80}}
  blimp: {extends: dolly, controls: {}, flight: {altitude: 60, speed: 100, stall: 100, acceleration: 4000, turning: 10}}

  tower:
    visible: remembered
    body: {circles: {radius: 10}, height: 10}
    health: {points: 100}
    controls: {}
    sight: {range: 700}
    sentry: {think: 100ms, glance: 1s}
    weapons: {slots: {weapon: tower_gun}}
  laser_tower: {extends: tower, weapons: {slots: {weapon: laser}}}
  mortar_tower: {extends: tower, weapons: {slots: {weapon: tube}}}
  tower_gun: {extends: cannon, weapon: {range: 600, aim_above: 7, traverse: 720}}
  block: {extends: dummy, visible: remembered}
  scout: {extends: tank, sight: {range: 100}}
  feud: {friendly_fire: {share: 50%}}
  mason:
    builder: {offers: [{kind: block, cost: 10}, {kind: tower, cost: 500}], funds: 100, income: 3, payday: 10s,
              bounty: 7, limit: 3, cooldown: 1s, reach: 300}
`
