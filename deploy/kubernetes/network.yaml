apiVersion: v1
kind: Service
metadata:
  name: play
spec:
  selector: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: worker}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: play
spec:
  tls:
    - hosts: [play.example.com]
      secretName: play-tls
  rules:
    - host: play.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: play, port: {name: http}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: fogline
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: fogline}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8080}]
    - ports: [{port: 4222}, {port: 6222}]
      from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: fogline}
    # Metrics and pprof ask for no secret.
    - ports: [{port: 9100}]
      from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
