// A GTK program with one window, named by its argument. As with a browser, a second start hands its
// activation token to the first, which presents its window.
/* global imports, ARGV */
imports.gi.versions.Gtk = "3.0";
const { Gtk } = imports.gi;

const [title] = ARGV;
const application = new Gtk.Application({ application_id: `test.postbell.${title}` });
application.connect("activate", () => {
  const window =
    application.active_window ??
    new Gtk.ApplicationWindow({ application, title, child: new Gtk.Label({ label: title, visible: true }) });
  window.maximize();
  window.present();
});
application.run([]);
