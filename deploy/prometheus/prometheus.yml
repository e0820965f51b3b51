# For the Compose file. The alerts take each job whose name starts with fogline for one cluster.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: fogline
    static_configs:
      - targets: ["node-1:9100", "node-2:9100", "node-3:9100"]
    dns_sd_configs:
      - {names: [worker], type: A, port: 9100}
