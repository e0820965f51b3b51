// Package cputime tells how much processor time the process has had.
package cputime

import "time"

// Used sums all threads, in user and kernel mode.
func Used() time.Duration { return used() }
