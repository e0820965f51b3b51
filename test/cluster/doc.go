// Package cluster holds the cluster tests. Each runs real nodes as separate processes, with real
// players on loopback, and then kills, freezes, cuts off or upgrades the nodes. They need Linux:
//
//	go test -tags long ./test/cluster
//	go test -tags long ./test/cluster -run Woken -v -timeline
//
// The harness_*_test.go files are shared by all the tests; start with harness_cluster_test.go. A
// test waits on conditions and counts ticks, so that it also passes on a busy machine. It logs
// times after "measured:", and never asserts them.
package cluster
