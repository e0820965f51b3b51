apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: storage
spec:
  serviceName: storage
  replicas: 3
  # The first start needs all three. An update still takes one pod at a time, and waits until
  # it is ready, which a storage node is only once its replicas have caught up.
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: storage}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: storage}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9100"}
    spec:
      # On SIGTERM a node hands the lobby on, within FOGLINE_DRAIN_TIMEOUT.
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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: storage}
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
            - {name: FOGLINE_ROLES, value: lobby}
            - {name: FOGLINE_ADVERTISE, value: $(FOGLINE_NAME).$(STORAGE)}
            - {name: FOGLINE_NATS_LISTEN, value: ":4222"}
            - {name: FOGLINE_CLUSTER_LISTEN, value: ":6222"}
            - {name: FOGLINE_PEERS, value: "storage-0.$(STORAGE):6222,storage-1.$(STORAGE):6222,storage-2.$(STORAGE):6222"}
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9100}
            - {name: nats, containerPort: 4222}
            - {name: cluster, containerPort: 6222}
          # A node answers nothing while it waits for storage or a restore, and a restart would not help.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 1800
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          # There is no CPU limit, because throttling makes ticks late.
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: storage
spec:
  clusterIP: None
  # None is ready until it has found the others by these names.
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: storage}
  ports:
    - {name: nats, port: 4222}
    - {name: cluster, port: 6222}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: storage
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: fogline, app.kubernetes.io/component: storage}
