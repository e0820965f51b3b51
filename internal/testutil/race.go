//go:build race

package testutil

// slowdown allows for the race detector, which makes tests several times slower.
const slowdown = 6
