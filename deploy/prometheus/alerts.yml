# docs/operate/alerts.md says what to do about each alert.
groups:
  - name: fogline
    rules:
      - alert: FoglineClusterDown
        expr: max by (job) (up{job=~"fogline.*"}) == 0 or absent(up{job=~"fogline.*"})
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No node answers."}

      - alert: FoglineNoLobby
        expr: sum by (job) (fogline_lobby_held) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No node runs the lobby, so no battle starts or finds a new node."}

      - alert: FoglineStorageDown
        expr: max by (job, stream) (fogline_storage_replicas_current) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No node can reach {{ $labels.stream }}."}

      - alert: FoglineBattlesPaused
        expr: sum by (job) (fogline_battles_paused) > 0
        for: 30s
        labels: {severity: critical}
        annotations: {summary: "{{ $value }} battles are paused because their logs cannot be written."}

      # The best view counts, since a node that is cut off sees no other.
      - alert: FoglineNoBattleNode
        expr: max by (job, game) (fogline_battle_nodes) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No node runs battles of {{ $labels.game }}."}

      - alert: FoglineHomelessBattles
        expr: max by (job) (fogline_battles_homeless) > 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $value }} battles stand still because no node takes them."}

      - alert: FoglineRulesUnloadable
        expr: fogline_rules_unloadable > 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} cannot load the rules of {{ $labels.game }}, and does not serve it."}

      - alert: FoglineNodeDown
        expr: up{job=~"fogline.*"} == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} does not answer."}

      - alert: FoglineNodeCutOff
        expr: fogline_nats_connected == 0 or fogline_cut_off == 1
        for: 1m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} is cut off from NATS, or from most storage nodes."}

      # Every node reports storage, so the best view counts: one that is cut off sees none.
      - alert: FoglineStorageDegraded
        expr: 0 < max by (job, stream) (fogline_storage_replicas_current) < max by (job, stream) (fogline_storage_replicas)
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.stream }} has only {{ $value }} current replicas."}

      - alert: FoglineLogLag
        expr: fogline_log_lag_seconds > 1
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "A battle on {{ $labels.instance }} has more than a second of play that is not stored."}

      # The window keeps the alert up while the lobby moves to another node.
      - alert: FoglineQuarantine
        expr: max by (job) (max_over_time(fogline_battles_quarantined[2m])) > 0
        labels: {severity: warning}
        annotations: {summary: "{{ $value }} battles are quarantined."}

      # Writes are refused at the reserve, so only the space above it counts.
      - alert: FoglineDiskLow
        expr: >
          fogline_disk_free_bytes - fogline_disk_reserve_bytes < 2 * 1024 ^ 3
          or predict_linear(fogline_disk_free_bytes[1h], 6 * 3600) < fogline_disk_reserve_bytes
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "The disk of {{ $labels.instance }} is nearly full, or will be within six hours."}

      - alert: FoglineCertificateExpiring
        expr: fogline_certificate_expiry_timestamp_seconds - time() < 14 * 24 * 3600
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The {{ $labels.use }} certificate of {{ $labels.instance }} expires within 14 days."}

      # Refusals by address or origin are left out, because any stranger can cause them.
      - alert: FoglinePlayersRefused
        expr: >
          sum by (job) (rate(fogline_refusals_total{why!~"address|origin"}[5m])) > 0
          or sum by (job) (rate(fogline_unavailable_total[5m])) > 0
        for: 6m
        labels: {severity: warning}
        annotations: {summary: "The cluster keeps turning players away."}

      - alert: FoglinePanics
        expr: sum by (job) (increase(fogline_battle_restarts_total[15m])) > 0
        labels: {severity: warning}
        annotations: {summary: "A battle panicked, and was restored from its log."}

      - alert: FoglineFailover
        expr: sum by (job) (increase(fogline_failovers_total[15m])) > 0
        labels: {severity: warning}
        annotations: {summary: "Battles were taken over from a node that was lost."}

      - alert: FoglineTicksLate
        expr: rate(fogline_ticks_late_total[2m]) / rate(fogline_tick_seconds_count[2m]) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "More than 5% of the ticks on {{ $labels.instance }} are late."}

      - alert: FoglineOverloaded
        expr: avg_over_time(fogline_overloaded[5m]) > 0.2
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} turns new players away."}

      # Nodes without battles are left out, since they may not have the role.
      - alert: FoglineNearlyFull
        expr: avg by (job) (fogline_load_ratio and fogline_battles > 0) > 0.4
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Battles take over 40% of the cores, and a node refuses new ones at 50%."}

      # A dropped backlog is one player's slow link, and no fault of the node's.
      - alert: FoglineDrops
        expr: rate(fogline_drops_total{what!="backlog"}[2m]) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} keeps dropping at its {{ $labels.what }} limit."}

      - alert: FoglineMixedVersions
        expr: count by (job) (count by (job, version) (fogline_build_info)) > 1
        for: 1h
        labels: {severity: warning}
        annotations: {summary: "Nodes have run {{ $value }} versions for an hour."}

      - alert: FoglineMixedRules
        expr: count by (job, game) (count by (job, game, rules) (fogline_rules_info)) > 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Nodes have {{ $value }} versions of the rules of {{ $labels.game }} in force."}
