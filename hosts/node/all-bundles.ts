/** Runs the script of every bundle, which makes them all ready to use. */
import '../../assets/bundles/blueprints/blueprints-bundle';
import '../../assets/bundles/diagnostics/diagnostics-bundle';
import '../../assets/bundles/example/example-bundle';
import '../../assets/bundles/garden/garden-bundle';
import '../../assets/bundles/importers/importers-bundle';
import '../../assets/bundles/map/map-bundle';
import '../../assets/bundles/online/online-bundle';
import '../../assets/bundles/wilds/wilds-bundle';
