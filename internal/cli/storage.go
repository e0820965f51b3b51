package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/fogline/fogline/persistence"
)

const storageTimeout = 3 * time.Second

type adminStorageCmd struct{}

func (adminStorageCmd) Run(ctx context.Context, admin *adminCmd, env *environment) error {
	conn, err := admin.Cluster.dial()
	if err != nil {
		return err
	}
	defer conn.Close()
	ctx, cancel := context.WithTimeout(ctx, storageTimeout)
	defer cancel()
	streams, err := persistence.Status(ctx, conn)
	if err != nil {
		return err
	}
	if admin.JSON {
		err = printJSON(env.Stdout, streams)
	} else {
		err = printStorage(env.Stdout, streams)
	}
	for _, stream := range streams {
		if err == nil && stream.Error != "" {
			err = fmt.Errorf("%s: %s", stream.Stream, stream.Error)
		}
	}
	return err
}

func printStorage(out io.Writer, streams []persistence.StreamStatus) error {
	text := []byte("STREAM\tSIZE\tMESSAGES\tLEADER\tCURRENT\tREPLICAS\n")
	for _, stream := range streams {
		if stream.Error != "" {
			text = fmt.Appendf(text, "%s\t-\t-\t-\t0\t-\n", stream.Stream)
			continue
		}
		var replicas []string
		for _, replica := range stream.Replicas {
			if replica.State != "current" {
				replica.Node += " (" + replica.State + ")"
			}
			replicas = append(replicas, replica.Node)
		}
		text = fmt.Appendf(text, "%s\t%s\t%d\t%s\t%d/%d\t%s\n", stream.Stream, humanize.IBytes(stream.Bytes), stream.Messages,
			stream.Leader, stream.Current, stream.Wanted, strings.Join(replicas, ", "))
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, err := table.Write(text)
	return errors.Join(err, table.Flush())
}
