# promtool test rules alerts_test.yml. Samples are a minute apart, and a check without exp_alerts expects none.
rule_files: [alerts.yml]
evaluation_interval: 30s

tests:
  - name: One node goes, and later the other
    interval: 1m
    input_series:
      - {series: 'up{job="fogline",instance="a"}', values: 1x4 0x20}
      - {series: 'up{job="fogline",instance="b"}', values: 1x14 0x10}
    alert_rule_test:
      - {alertname: FoglineNodeDown, eval_time: 6m}
      - alertname: FoglineNodeDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a}
            exp_annotations: {summary: "a does not answer."}
      - {alertname: FoglineClusterDown, eval_time: 14m}
      - alertname: FoglineClusterDown
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: critical, job: fogline}
            exp_annotations: {summary: "No node answers."}

  - name: The lobby moves, and later is gone
    interval: 1m
    input_series:
      - {series: 'fogline_lobby_held{job="fogline",instance="a"}', values: 1 1 0x10}
      - {series: 'fogline_lobby_held{job="fogline",instance="b"}', values: 0 0 0 1 1 0x6}
    alert_rule_test:
      - {alertname: FoglineNoLobby, eval_time: 2m}
      - {alertname: FoglineNoLobby, eval_time: 4m}
      - alertname: FoglineNoLobby
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, job: fogline}
            exp_annotations: {summary: "No node runs the lobby, so no battle starts or finds a new node."}

  - name: A node that is cut off says nothing of storage
    interval: 1m
    input_series:
      - {series: 'fogline_nats_connected{job="fogline",instance="a"}', values: 0x10}
      - {series: 'fogline_nats_connected{job="fogline",instance="b"}', values: 1x10}
      - {series: 'fogline_nats_connected{job="fogline",instance="c"}', values: 1x10}
      - {series: 'fogline_cut_off{job="fogline",instance="a"}', values: 1x10}
      - {series: 'fogline_cut_off{job="fogline",instance="b"}', values: 0x10}
      - {series: 'fogline_cut_off{job="fogline",instance="c"}', values: 1x10}
      - {series: 'fogline_storage_replicas_current{job="fogline",instance="a",stream="S"}', values: 0x10}
      - {series: 'fogline_storage_replicas_current{job="fogline",instance="b",stream="S"}', values: 3x10}
      - {series: 'fogline_storage_replicas{job="fogline",instance="b",stream="S"}', values: 3x10}
    alert_rule_test:
      - alertname: FoglineNodeCutOff
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a}
            exp_annotations: {summary: "a is cut off from NATS, or from most storage nodes."}
          - exp_labels: {severity: warning, job: fogline, instance: c}
            exp_annotations: {summary: "c is cut off from NATS, or from most storage nodes."}
      - {alertname: FoglineStorageDown, eval_time: 9m}
      - {alertname: FoglineStorageDegraded, eval_time: 9m}

  - name: One replica is lost, and then the quorum
    interval: 1m
    input_series:
      - {series: 'fogline_storage_replicas_current{job="fogline",instance="a",stream="S"}', values: 3 2x9 0x10}
      - {series: 'fogline_storage_replicas{job="fogline",instance="a",stream="S"}', values: 3x21}
    alert_rule_test:
      - {alertname: FoglineStorageDegraded, eval_time: 4m}
      - alertname: FoglineStorageDegraded
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, stream: S}
            exp_annotations: {summary: "S has only 2 current replicas."}
      - {alertname: FoglineStorageDown, eval_time: 7m}
      - alertname: FoglineStorageDown
        eval_time: 18m
        exp_alerts:
          - exp_labels: {severity: critical, job: fogline, stream: S}
            exp_annotations: {summary: "No node can reach S."}
      - {alertname: FoglineStorageDegraded, eval_time: 18m}

  - name: Logs fall behind until battles pause
    interval: 1m
    input_series:
      - {series: 'fogline_log_lag_seconds{job="fogline",instance="a"}', values: 0.1x4 15x5}
      - {series: 'fogline_battles_paused{job="fogline",instance="a"}', values: 0x4 3x5}
      - {series: 'fogline_battles_paused{job="fogline",instance="b"}', values: 0x4 4x5}
    alert_rule_test:
      - {alertname: FoglineLogLag, eval_time: 4m}
      - {alertname: FoglineBattlesPaused, eval_time: 4m}
      - alertname: FoglineLogLag
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a}
            exp_annotations: {summary: "A battle on a has more than a second of play that is not stored."}
      - alertname: FoglineBattlesPaused
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, job: fogline}
            exp_annotations: {summary: "7 battles are paused because their logs cannot be written."}

  - name: Faults are told once, and a restart of the counters is none
    interval: 1m
    input_series:
      - {series: 'fogline_battle_restarts_total{job="fogline",instance="a"}', values: 0x4 1x24 0x10}
      - {series: 'fogline_failovers_total{job="fogline",instance="a"}', values: 0x4 1x24 0x10}
    alert_rule_test:
      - {alertname: FoglinePanics, eval_time: 4m}
      - alertname: FoglinePanics
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "A battle panicked, and was restored from its log."}
      - {alertname: FoglinePanics, eval_time: 32m}
      - {alertname: FoglineFailover, eval_time: 4m}
      - alertname: FoglineFailover
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "Battles were taken over from a node that was lost."}
      - {alertname: FoglineFailover, eval_time: 32m}

  - name: Only the node whose ticks are often late
    interval: 1m
    input_series:
      - {series: 'fogline_tick_seconds_count{job="fogline",instance="a"}', values: 0+1000x10}
      - {series: 'fogline_ticks_late_total{job="fogline",instance="a"}', values: 0+100x10}
      - {series: 'fogline_tick_seconds_count{job="fogline",instance="b"}', values: 0+1000x10}
      - {series: 'fogline_ticks_late_total{job="fogline",instance="b"}', values: 0+10x10}
    alert_rule_test:
      - {alertname: FoglineTicksLate, eval_time: 3m}
      - alertname: FoglineTicksLate
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a}
            exp_annotations: {summary: "More than 5% of the ticks on a are late."}

  - name: An overload counts even if it comes and goes
    interval: 1m
    input_series:
      - {series: 'fogline_overloaded{job="fogline",instance="a"}', values: 0x9 1 0 1 0x9}
      - {series: 'fogline_overloaded{job="fogline",instance="b"}', values: 0x22}
    alert_rule_test:
      - {alertname: FoglineOverloaded, eval_time: 9m}
      - alertname: FoglineOverloaded
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a}
            exp_annotations: {summary: "a turns new players away."}
      - {alertname: FoglineOverloaded, eval_time: 20m}

  - name: A node without battles does not hide the load
    interval: 1m
    input_series:
      - {series: 'fogline_load_ratio{job="fogline",instance="a"}', values: 0.3x14 0.45x15}
      - {series: 'fogline_battles{job="fogline",instance="a"}', values: 9x30}
      - {series: 'fogline_load_ratio{job="fogline",instance="b"}', values: 0x30}
      - {series: 'fogline_battles{job="fogline",instance="b"}', values: 0x30}
    alert_rule_test:
      - {alertname: FoglineNearlyFull, eval_time: 14m}
      - alertname: FoglineNearlyFull
        eval_time: 26m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "Battles take over 40% of the cores, and a node refuses new ones at 50%."}

  - name: Slow players are no alert
    interval: 1m
    input_series:
      - {series: 'fogline_drops_total{job="fogline",instance="a",what="backlog"}', values: 0+5x10}
      - {series: 'fogline_drops_total{job="fogline",instance="a",what="nats"}', values: 0+5x10}
      - {series: 'fogline_drops_total{job="fogline",instance="a",what="frame"}', values: 0 9x9}
    alert_rule_test:
      - alertname: FoglineDrops
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a, what: nats}
            exp_annotations: {summary: "a keeps dropping at its nats limit."}

  - name: An upgrade is left half done
    interval: 1m
    input_series:
      - {series: 'fogline_build_info{job="fogline",instance="a",version="v1"}', values: 1x70}
      - {series: 'fogline_build_info{job="fogline",instance="b",version="v1"}', values: 1x70}
      - {series: 'fogline_build_info{job="fogline",instance="c",version="v2"}', values: 1x70}
    alert_rule_test:
      - {alertname: FoglineMixedVersions, eval_time: 50m}
      - alertname: FoglineMixedVersions
        eval_time: 61m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "Nodes have run 2 versions for an hour."}

  - name: A quarantine outlasts a restart of the lobby's node, until it is resumed
    interval: 1m
    input_series:
      - {series: 'fogline_battles_quarantined{job="fogline",instance="a"}', values: 0x4 1x10 0x50}
      - {series: 'fogline_battles_quarantined{job="fogline",instance="b"}', values: 0x16 1x30 0x20}
    alert_rule_test:
      - {alertname: FoglineQuarantine, eval_time: 4m}
      - alertname: FoglineQuarantine
        eval_time: 16m30s
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "1 battles are quarantined."}
      - alertname: FoglineQuarantine
        eval_time: 45m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "1 battles are quarantined."}
      - {alertname: FoglineQuarantine, eval_time: 52m}

  - name: One node sees no battle node, and later there is none for one game
    interval: 1m
    input_series:
      - {series: 'fogline_battle_nodes{job="fogline",instance="a",game="tanks"}', values: 0x20}
      - {series: 'fogline_battle_nodes{job="fogline",instance="b",game="tanks"}', values: 1x9 0x10}
      - {series: 'fogline_battle_nodes{job="fogline",instance="b",game="cards"}', values: 1x20}
      - {series: 'fogline_battles_homeless{job="fogline",instance="b"}', values: 0 0 3 0x6 3x10}
    alert_rule_test:
      - {alertname: FoglineNoBattleNode, eval_time: 9m}
      - alertname: FoglineNoBattleNode
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical, job: fogline, game: tanks}
            exp_annotations: {summary: "No node runs battles of tanks."}
      - {alertname: FoglineHomelessBattles, eval_time: 2m30s}
      - alertname: FoglineHomelessBattles
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical, job: fogline}
            exp_annotations: {summary: "3 battles stand still because no node takes them."}

  - name: A disk is close to its reserve, and another has room
    interval: 1m
    input_series:
      - {series: 'fogline_disk_free_bytes{job="fogline",instance="a"}', values: 3000000000x30}
      - {series: 'fogline_disk_reserve_bytes{job="fogline",instance="a"}', values: 1000000000x30}
      - {series: 'fogline_disk_free_bytes{job="fogline",instance="b"}', values: 9000000000x30}
      - {series: 'fogline_disk_reserve_bytes{job="fogline",instance="b"}', values: 1000000000x30}
    alert_rule_test:
      - alertname: FoglineDiskLow
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a}
            exp_annotations: {summary: "The disk of a is nearly full, or will be within six hours."}

  - name: A disk with room fills quickly
    interval: 1m
    input_series:
      - {series: 'fogline_disk_free_bytes{job="fogline",instance="a"}', values: 30000000000-100000000x60}
      - {series: 'fogline_disk_reserve_bytes{job="fogline",instance="a"}', values: 1000000000x60}
    alert_rule_test:
      - {alertname: FoglineDiskLow, eval_time: 10m}
      - alertname: FoglineDiskLow
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a}
            exp_annotations: {summary: "The disk of a is nearly full, or will be within six hours."}

  - name: A certificate with ten days left is renewed
    interval: 1m
    input_series:
      - {series: 'fogline_certificate_expiry_timestamp_seconds{job="fogline",instance="a",use="public"}', values: 864000x14 7776000x10}
      - {series: 'fogline_certificate_expiry_timestamp_seconds{job="fogline",instance="a",use="cluster"}', values: 7776000x25}
    alert_rule_test:
      - alertname: FoglineCertificateExpiring
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, instance: a, use: public}
            exp_annotations: {summary: "The public certificate of a expires within 14 days."}
      - {alertname: FoglineCertificateExpiring, eval_time: 16m}

  - name: A stranger's flood and one burst of refusals pass, but steady refusals do not
    interval: 1m
    input_series:
      - {series: 'fogline_refusals_total{job="fogline",instance="a",why="address"}', values: 0+1000x60}
      - {series: 'fogline_refusals_total{job="fogline",instance="a",why="full"}', values: 0 0 50x17 50+2x9 68x30}
      - {series: 'fogline_unavailable_total{job="fogline",instance="a"}', values: 0x44 0+1x15}
    alert_rule_test:
      - {alertname: FoglinePlayersRefused, eval_time: 6m}
      - {alertname: FoglinePlayersRefused, eval_time: 18m}
      - alertname: FoglinePlayersRefused
        eval_time: 29m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "The cluster keeps turning players away."}
      - {alertname: FoglinePlayersRefused, eval_time: 42m}
      - alertname: FoglinePlayersRefused
        eval_time: 55m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline}
            exp_annotations: {summary: "The cluster keeps turning players away."}

  - name: Nodes stay on different rules, and one cannot load a game's
    interval: 1m
    input_series:
      - {series: 'fogline_rules_info{job="fogline",instance="a",game="tanks",rules="old"}', values: 1x20}
      - {series: 'fogline_rules_info{job="fogline",instance="b",game="tanks",rules="new"}', values: 1x20}
      - {series: 'fogline_rules_info{job="fogline",instance="a",game="cards",rules="same"}', values: 1x20}
      - {series: 'fogline_rules_info{job="fogline",instance="b",game="cards",rules="same"}', values: 1x20}
      - {series: 'fogline_rules_unloadable{job="fogline",instance="a",game="goblins"}', values: 0x4 1x15}
    alert_rule_test:
      - {alertname: FoglineMixedRules, eval_time: 9m}
      - alertname: FoglineMixedRules
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, job: fogline, game: tanks}
            exp_annotations: {summary: "Nodes have 2 versions of the rules of tanks in force."}
      - {alertname: FoglineRulesUnloadable, eval_time: 4m}
      - alertname: FoglineRulesUnloadable
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: critical, job: fogline, instance: a, game: goblins}
            exp_annotations: {summary: "a cannot load the rules of goblins, and does not serve it."}
