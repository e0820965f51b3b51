// Package deploy checks the files in deploy/ against the program that they run: that every flag,
// variable, metric and alert in them exists. With the long tag it also starts the Compose and
// Kubernetes deployments as plain processes, which needs the tools that .ci/deploy installs.
package deploy
