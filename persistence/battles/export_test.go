package battles

import "context"

// SweepLate sweeps as if keepLastRecordFor had passed for every log.
func (r *Retention) SweepLate(ctx context.Context) error { return r.sweep(ctx, 0) }
