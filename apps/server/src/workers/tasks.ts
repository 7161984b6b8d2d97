// All that `WorkerPool` can run. A task takes one argument, and imports neither Nest nor the database.
export * from '../archive/exports/exports.tasks.js';
export * from '../archive/imports/imports.tasks.js';
export * from '../archive/recordings/recordings.tasks.js';
export * from '../archive/tables/rebuild.tasks.js';
