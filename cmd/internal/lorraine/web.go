package lorraine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/lorraine/lorraine/cmd/internal/command"
	"github.com/lorraine/lorraine/cmd/internal/ports"
	"github.com/lorraine/lorraine/cmd/internal/web"
)

func webCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "web",
		Short: "Serve Lorraine as a web page, or write that as a static site",
		Long: `Serve the whole machine as a web page, and print its address. With --out, write
the site instead: it works in any folder of any web server.`,
		Example: "  lorraine web\n  lorraine web --out public/amiga",
		Args:    command.NoArguments,
	}
	listen := cmd.Flags().String("listen", "127.0.0.1:1985", "serve at `ADDR`; with no host it is loopback, and port 0 is any that is free")
	out := cmd.Flags().String("out", "", "write the site into `DIR`")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	cmd.RunE = func(*cobra.Command, []string) error {
		writes := cmd.Flags().Changed("out")
		if writes && (*out == "" || cmd.Flags().Changed("listen")) {
			return command.Usagef("--out needs the name of a folder, and has no use for --listen")
		}
		site, err := web.New(command.Release, command.Build(), ports.All())
		switch {
		case err != nil:
			return err
		case writes:
			return site.Write(*out)
		}
		return serve(cmd, site, *listen)
	}
	return cmd
}

// serve runs until the command is interrupted.
func serve(cmd *cobra.Command, site web.Site, address string) error {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return command.Usagef("--listen is like 127.0.0.1:8080 or :8080, not %.60q", address)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return fmt.Errorf("%w; --listen names another address", err)
	}
	if _, err := fmt.Fprintf(cmd.OutOrStdout(), "http://%s/\n", listener.Addr()); err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{Handler: site, ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(cmd.Context(), func() { _ = server.Close() })() // Serve reports what matters
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
