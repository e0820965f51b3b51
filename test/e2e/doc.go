// Package e2e holds the end-to-end tests. Each starts whole nodes in the test's own process, and
// plays on them over loopback sockets with the Go SDK. A plain "go test ./..." runs them.
//
// Start with harness_node_test.go, which most tests use. The tests of how nodes join each other use
// harness_deployment_test.go. Tests that kill or freeze a process belong in test/cluster.
package e2e
