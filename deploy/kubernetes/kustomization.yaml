# Three storage nodes, and workers that take the players and the battles.
# docs/operate/deploy.md says how to use it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: fogline

resources:
  - namespace.yaml
  - storage.yaml
  - workers.yaml
  - network.yaml

# Set the image, and your site's name here and in the Ingress.
images:
  - name: fogline
    newName: images.example.com/fogline
    newTag: v1

configMapGenerator:
  - name: fogline
    literals:
      - FOGLINE_PUBLIC_URL=https://play.example.com
      - CLUSTER_DOMAIN=cluster.local
      - FOGLINE_LISTEN=:8080
      - FOGLINE_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      - FOGLINE_METRICS_LISTEN=:9100
      - FOGLINE_DRAIN_TIMEOUT=20s
