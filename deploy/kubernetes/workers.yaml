apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
spec:
  replicas: 2
  # A new worker is there before an old one stops, so its battles have somewhere to go.
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  minReadySeconds: 10
  selector:
    matchLabels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: worker}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9100"}
    spec:
      # This covers the preStop pause and FOGLINE_DRAIN_TIMEOUT, in which SIGTERM has the node hand its battles on.
      terminationGracePeriodSeconds: 45
      # Kubernetes would otherwise add variables named after each Service, which could be taken for flags.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: worker}
      containers:
        - name: fogline
          image: fogline
          args: [serve]
          envFrom:
            - configMapRef: {name: fogline}
          env:
            - name: FOGLINE_SECRET
              valueFrom: {secretKeyRef: {name: fogline, key: secret}}
            - name: FOGLINE_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            # The final dot keeps resolvers from trying other domains, whose hosts would be sent the secret.
            - {name: STORAGE, value: storage.$(NAMESPACE).svc.$(CLUSTER_DOMAIN).}
            - {name: FOGLINE_ROLES, value: "gateway,battle"}
            - {name: FOGLINE_JOIN, value: "storage-0.$(STORAGE):4222,storage-1.$(STORAGE):4222,storage-2.$(STORAGE):4222"}
            # Placement weighs a node by its cores, so they must be the pod's and not the machine's.
            - name: GOMAXPROCS
              valueFrom: {resourceFieldRef: {resource: requests.cpu}}
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9100}
          # A node answers nothing while it waits for storage or a restore, and a restart would not help.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 1800
          # The query keeps the workers in the Service when storage fails them all, so that players can return.
          readinessProbe:
            httpGet: {path: "/readyz?exclude=storage", port: http}
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          # There is no CPU limit, because throttling makes ticks late.
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          # The Ingress forgets the pod meanwhile, so the players who are then told to reconnect do not come back to it.
          lifecycle:
            preStop:
              sleep: {seconds: 5}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: worker}
